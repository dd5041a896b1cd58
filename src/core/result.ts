// Refusals as values. Their codes are a closed type, so a misspelt one does not compile.

/** Every code is a key here. Each catalogue of sentences adds its own, so no code exists without its sentence. */
// biome-ignore lint/suspicious/noEmptyInterface: the catalogues fill it, by declaration merging
export interface RefusalCodes {}

export type RefusalCode = keyof RefusalCodes;

/** Why something was refused: a code, and the facts that its sentence needs. It is worded at the edge. */
export interface Refusal<Code extends string = RefusalCode> {
	readonly code: Code;
	/** The name of the cell at fault. */
	readonly cell?: string;
	/** What the user wrote. */
	readonly text?: string;
	/** The flag or field at fault. */
	readonly name?: string;
	/** What would have been accepted; and the same as it is typed in Portuguese, where that differs. */
	readonly allowed?: string;
	readonly portuguese?: string;
	/** The line of the file, from 1. */
	readonly line?: number;
	/** The number that was found, and the one it had to respect. */
	readonly count?: number;
	readonly limit?: number;
	/** Whether the window that took a game over has deleted it. */
	readonly deleted?: boolean;
	/** The deeper refusal that led to this one. */
	readonly cause?: Refusal;
}

/** The refused side of a `Result`. */
export interface Refused<Code extends string = RefusalCode> {
	readonly ok: false;
	readonly refusal: Refusal<Code>;
}

/** A value, or the reason why there is none. */
export type Result<Value, Code extends string = RefusalCode> = { readonly ok: true; readonly value: Value } | Refused<Code>;

/** A sentence for each refusal code; a missing one is a compile error. */
export type RefusalWords<Code extends string = string> = Readonly<Record<Code, (refusal: Refusal) => string>>;

/** The sentences whose keys declare some codes. They take any code, or the type of the codes would depend on itself. */
export type RefusalCatalogue = Readonly<Record<string, (refusal: Refusal<string>) => string>>;

/** Wraps a value as a success. */
export function ok<Value>(value: Value): Result<Value, never> {
	return { ok: true, value };
}

/** Builds a refusal. */
export function refuse<Code extends RefusalCode>(code: Code, facts: Omit<Refusal, 'code'> = {}): Refused<Code> {
	return { ok: false, refusal: { code, ...facts } };
}

/** The value of a result that the program itself guarantees; a refusal here is a bug. */
export function must<Value>(result: Result<Value>): Value {
	if (!result.ok) throw new Error(`unexpected refusal: ${JSON.stringify(result.refusal)}`);
	return result.value;
}
