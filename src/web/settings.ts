// This browser's settings. They are in local storage, which can be read before the first paint; without it they last for the visit.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../core/language.js';

const KEY = 'recreio.settings';
const VERSION = 1;

export const THEMES = ['system', 'light', 'dark'] as const;

/** The shortest and the longest that a long press may be set to, in milliseconds. */
export const LONG_PRESS = { min: 150, usual: 350, max: 1000 };

/** The settings, with the usual value in place of each that makes no sense. */
const SettingsSchema = v.object({
	/** The language that was chosen, if any. */
	language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
	theme: v.fallback(v.picklist(THEMES), 'system'),
	longPressMs: v.fallback(v.pipe(v.number(), v.toMinValue(LONG_PRESS.min), v.toMaxValue(LONG_PRESS.max)), LONG_PRESS.usual),
	/** Whether the boards make sounds, and buzz. */
	sound: v.fallback(v.boolean(), true),
	/** The name that this person last gave. */
	name: v.fallback(v.optional(v.string()), undefined),
	/** For each game, the query of the options that were last chosen for it. */
	lastOptions: v.fallback(v.record(v.string(), v.fallback(v.optional(v.string()), undefined)), {}),
});

export type BrowserSettings = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** What is stored, whatever it holds. */
function stored(): Record<string, unknown> {
	try {
		return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
	} catch {
		return {};
	}
}

export const settings = signal(v.parse(SettingsSchema, stored()));

/** The language that an address asked for. It holds for this visit, or until another is chosen. */
export const askedLanguage = signal<Language | undefined>(undefined);

/** The language of the pages: the address's, the chosen one, or else the first of the browser's that Recreio speaks. */
export const language = computed((): Language => {
	const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((each) => tag.toLowerCase().startsWith(each)));
	return askedLanguage.value ?? settings.value.language ?? spoken[0] ?? 'en';
});

/** Changes some settings, keeping whatever another tab has changed in the others. */
export function changeSettings(change: Partial<BrowserSettings>): void {
	if (change.language) askedLanguage.value = undefined;
	settings.value = { ...settings.value, ...change };
	try {
		localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...change }));
	} catch {
		// The settings then last until the page is closed.
	}
}

addEventListener('storage', ({ key }) => {
	if (key === KEY) settings.value = v.parse(SettingsSchema, stored());
});
