// The two languages, and numbers and lists as each one writes them.
import { clamp } from './lists.js';

export const LANGUAGES = ['pt', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One value for each language. */
export type Bilingual<Value> = Readonly<Record<Language, Value>>;

/** A number with so many decimals. */
export function decimal(value: number, digits: number, language: Language): string {
	return value.toFixed(digits).replace('.', language === 'pt' ? ',' : '.');
}

/** A probability as a percentage; only a certainty is ever written as 0% or 100%. */
export function percent(probability: number, language: Language, digits = 0): string {
	const step = 10 ** -digits;
	if (probability > 0 && probability * 100 < step / 2) return `<${decimal(step, digits, language)}%`;
	if (probability < 1 && probability * 100 >= 100 - step / 2) return `>${decimal(100 - step, digits, language)}%`;
	return `${decimal(probability * 100, digits, language)}%`;
}

/** A probability in two columns, in per cent; only a certainty is written as 0 or as `certain`. */
export function probabilityMark(probability: number, certain: string): string {
	if (probability >= 1) return certain.padStart(2);
	return String(probability <= 0 ? 0 : clamp(Math.round(probability * 100), 1, 99)).padStart(2);
}

/** Items joined as a sentence does: "A, B and C". */
export function listed(items: readonly string[], language: Language): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${language === 'pt' ? 'e' : 'and'} ${items.at(-1)}`;
}

/** A count with the right form of its noun; the plural adds an s unless it is given. */
export function counted(count: number | undefined, one: string, many = `${one}s`): string {
	return `${count} ${count === 1 ? one : many}`;
}

/** Text with a capital first letter. */
export function capital(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Seconds as a clock shows them. */
export function clockText(seconds: number): string {
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The formats that have been needed. Making one takes far longer than using it, and a list may show thousands of dates. */
const formats: Record<string, Intl.DateTimeFormat> = {};

/** A moment's day or its time of day, where the player is; a question mark for what is no moment. */
function momentText(time: string | number, language: Language, part: 'dateStyle' | 'timeStyle'): string {
	const date = new Date(time);
	const style = language === 'en' && part === 'dateStyle' ? 'medium' : 'short';
	formats[language + part] ??= new Intl.DateTimeFormat(language === 'pt' ? 'pt-BR' : 'en-US', { [part]: style });
	// Some systems put a narrow space before "PM", which not every terminal can draw.
	return Number.isNaN(date.getTime()) ? '?' : formats[language + part].format(date).replace('\u202f', ' ');
}

/** A moment's day, where the player is: "25/12/2026" or "Dec 25, 2026". */
export function dateText(time: string | number, language: Language): string {
	return momentText(time, language, 'dateStyle');
}

/** A moment's day and time, where the player is: "25/12/2026 14:05" or "Dec 25, 2026, 2:05 PM". */
export function dateTimeText(time: string | number, language: Language): string {
	const day = dateText(time, language);
	return day === '?' ? day : `${day}${language === 'pt' ? ' ' : ', '}${momentText(time, language, 'timeStyle')}`;
}
