// Why an outside program loses a game by its conduct, in words.
import type { Bilingual, Language } from '../core/language.js';
import type { ForfeitCause } from '../core/match.js';
import { printable, quoted } from '../core/text.js';

/** How many answers in a row may be refused before the last of them forfeits. */
export const MOST_REFUSALS = 3;

/** Each reason's clause, given its detail. The first four arise in a game, and the others keep a program from playing at all. */
const en = {
	refused: (answer: string): string => `${MOST_REFUSALS} answers in a row were refused, the last being ${quoted(answer)}`,
	timeout: (ms: string): string => `it did not answer within ${ms} ms`,
	exited: (how: string): string => `it exited with ${how.startsWith('SIG') ? 'signal' : 'code'} ${how}`,
	'too-long': (limit: string): string => `it wrote a line of over ${limit} characters`,
	unreadable: (code: string): string => `its folder cannot be read (${code})`,
	'no-program': (files: string): string => (files ? `its folder has no program, only ${files}` : 'its folder is empty'),
	'several-programs': (files: string): string => `its folder has several programs: ${files}`,
	'bad-json': (line: string): string => `its recreio.json is not valid JSON, at line ${line}`,
	'bad-settings': (field: string): string => `"${field}" is missing or wrong in its recreio.json`,
	'not-built': (_code: string): string => 'it does not compile',
	'slow-build': (seconds: string): string => `it did not compile within ${seconds} s`,
	'not-started': (cause: string): string => `a command could not start: ${cause}`,
};

export type ForfeitReason = keyof typeof en;

const pt: typeof en = {
	refused: (answer) => `${MOST_REFUSALS} respostas seguidas foram recusadas, e a última foi ${quoted(answer)}`,
	timeout: (ms) => `não respondeu em ${ms} ms`,
	exited: (how) => `terminou com o ${how.startsWith('SIG') ? 'sinal' : 'código'} ${how}`,
	'too-long': (limit) => `escreveu uma linha com mais de ${limit} caracteres`,
	unreadable: (code) => `não foi possível ler a pasta (${code})`,
	'no-program': (files) => (files ? `a pasta não tem nenhum programa, só ${files}` : 'a pasta está vazia'),
	'several-programs': (files) => `a pasta tem mais de um programa: ${files}`,
	'bad-json': (line) => `o recreio.json não é um JSON válido, na linha ${line}`,
	'bad-settings': (field) => `"${field}" falta ou está errado no recreio.json`,
	'not-built': () => 'não compila',
	'slow-build': (seconds) => `não compilou em ${seconds} s`,
	'not-started': (cause) => `um comando não pôde ser iniciado: ${cause}`,
};

const REASONS: Bilingual<typeof en> = { en, pt };

/** Why a program forfeited, as a clause to follow its name and a colon. A record may hold a reason that is not known here. */
export function explainForfeit({ reason, detail }: ForfeitCause, language: Language): string {
	return printable(Object.hasOwn(en, reason) ? REASONS[language][reason as ForfeitReason](detail) : reason);
}

/** The sentence that tells a person of a forfeit. Records of format 4 and earlier do not keep its cause. */
export function forfeitText(name: string, cause: ForfeitCause | undefined, language: Language): string {
	const forfeits = `${name} ${language === 'pt' ? 'perdeu por W.O.' : 'forfeits'}`;
	return cause ? `${forfeits}: ${explainForfeit(cause, language)}.` : forfeits.replace(/\.?$/, '.');
}
