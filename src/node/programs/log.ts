// What a program or its compiler writes for people: kept within a size, and cut down to the lines that say what went wrong.
import { printable } from '../../core/text.js';

/** The most bytes of a log that are kept. Of a longer one, half are from its start and half from its end. */
export const LOG_BYTES = 100_000;
const HALF = LOG_BYTES / 2;

/** An excerpt has so many lines from the cause on, and so many from the end. */
const CAUSE_LINES = 4;
const END_LINES = 4;

/** What stands for the lines that an excerpt leaves out. */
const GAP = '…';

/** How compilers and runtimes announce a failure, the surest signs first. A stack trace may come before that line, or after it. */
const COMPILER_ERROR = /^\S.*\b(error|erro):|undefined reference/;
const CAUSES = [
	/^(Exception in thread|Caused by:|[\w.]*(Error|Exception)\b.*:|terminate called|panic:)|Assertion.*failed|panicked at/,
	/\b(error|erro|exception|exceção|fatal|failed|falhou|fault)\b/i,
];

/** A log that is being written, in bounded memory. */
export class ProgramLog {
	private start = Buffer.alloc(0);
	private end = Buffer.alloc(0);
	/** How many bytes have been written in all. */
	private length = 0;

	/** Takes what has been written. */
	add(bytes: Buffer): void {
		const room = HALF - this.start.length;
		this.length += bytes.length;
		if (room > 0) this.start = Buffer.concat([this.start, bytes.subarray(0, room)]);
		if (bytes.length > room) this.end = Buffer.concat([this.end, bytes.subarray(room)]).subarray(-HALF);
	}

	/** All that is kept, with a line in the place of what is not. */
	get text(): string {
		const gap = this.length > LOG_BYTES ? `\n[… ${this.length - LOG_BYTES} bytes …]\n` : '';
		return Buffer.concat([this.start, Buffer.from(gap), this.end])
			.toString()
			.trim();
	}
}

/** The lines of a log that are not blank. They are cut to a length, so that no search in one can take long. */
function linesOf(log: string): string[] {
	const lines = log.split(/[\r\n]+/).filter((line) => line.trim() !== '');
	return lines.map((line) => printable(line.slice(0, 300).replaceAll('\t', '  ')));
}

/** Which line most likely names the cause, or -1. A compiler's first complaint is the one that counts, and a program's last. */
function causeAmong(lines: readonly string[], compiled: boolean): number {
	const first = compiled ? lines.findIndex((line) => COMPILER_ERROR.test(line)) : -1;
	const lasts = CAUSES.map((sign) => lines.findLastIndex((line) => sign.test(line)));
	return [first, ...lasts].find((at) => at >= 0) ?? -1;
}

/** The line of a log that most likely names the cause of a failure, if any does. `compiled` says that it is a compiler's. */
export function causeIn(log: string, compiled = false): string | undefined {
	const lines = linesOf(log);
	return lines[causeAmong(lines, compiled)]?.trim();
}

/** Whether a log says that an interpreter could not read the program, which so never ran. */
export function isSyntaxError(log: string): boolean {
	return /^(Syntax|Indentation|Tab)Error\b(?!.*JSON)/.test(causeIn(log) ?? '');
}

/** A log in a few printable lines: those from its cause on, or else its first; and of a program's, its last. */
export function excerptOf(log: string, compiled = false): string[] {
	const lines = linesOf(log);
	if (lines.length <= CAUSE_LINES + END_LINES + 2) return lines;
	const from = Math.max(0, causeAmong(lines, compiled));
	const ending = lines.length - END_LINES;
	// A compiler's later complaints mostly follow from its first.
	if (compiled && from < ending) return [...lines.slice(from, from + CAUSE_LINES), GAP];
	if (from + CAUSE_LINES >= ending) return [lines[0], GAP, ...lines.slice(-CAUSE_LINES - END_LINES)];
	return [...(from > 0 ? [GAP] : []), ...lines.slice(from, from + CAUSE_LINES), GAP, ...lines.slice(ending)];
}
