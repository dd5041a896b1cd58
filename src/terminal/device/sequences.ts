// What a terminal's escape sequences mean: keys as xterm, rxvt and the Linux console send them, and mouse reports.

/** A key by its name, or what the mouse did, with its place on the screen. */
export interface KeyEvent {
	readonly key: string;
	readonly text?: string;
	readonly x?: number;
	readonly y?: number;
}

/** Keys by the letter that ends their sequence. */
const LETTERS: Readonly<Record<string, string>> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	P: 'f1',
	Q: 'f2',
};

/** Keys by the number in their sequence. */
const NUMBERS: Readonly<Record<string, string>> = {
	1: 'home',
	3: 'delete',
	4: 'end',
	5: 'pageup',
	6: 'pagedown',
	7: 'home',
	8: 'end',
	11: 'f1',
	12: 'f2',
};

/** The Linux console's own function keys. */
const CONSOLE: Readonly<Record<string, string>> = { '[[A': 'f1', '[[B': 'f2' };

/**
 * What a mouse button's code means as it goes down. Ctrl makes the left one the right one. Shift makes it the middle one, and so
 * does Alt, since most terminals keep Shift for selecting text. The wheel acts as the arrows do.
 */
const BUTTONS: Readonly<Record<number, string>> = {
	0: 'left-down',
	1: 'middle-down',
	2: 'right-down',
	4: 'middle-down',
	8: 'middle-down',
	16: 'right-down',
	64: 'up',
	65: 'down',
};

/** The low bits of a button's code, which older terminals set to say that some button was let go. */
const RELEASED = 3;

/** The codes from here on are of movement, of the wheel and of extra buttons. */
const FIRST_OTHER_CODE = 32;

/** How far above its own character the keypad's letter lies in application mode: `p` is `0`, and `M` is Enter. */
const KEYPAD_OFFSET = 64;

/** The event of a mouse report, whose column and row count from 1. */
function mouseEvent([code, column, row]: readonly number[], released: boolean): KeyEvent | undefined {
	const key = released ? code < FIRST_OTHER_CODE && 'button-up' : BUTTONS[code];
	return key ? { key, x: column - 1, y: row - 1 } : undefined;
}

/** The character that a sequence stands for, if it comes from the keypad in application mode. */
export function keypadCharacter(sequence: string): string | undefined {
	return /^O[j-yIMX]$/.test(sequence) ? String.fromCharCode(sequence.charCodeAt(1) - KEYPAD_OFFSET) : undefined;
}

/** The name of the key that sends a sequence, whatever was held with it. */
function keyOf(sequence: string): string | undefined {
	// With Shift or Ctrl, rxvt ends a number in `$`, `^` or `@`, and writes an arrow in lower case.
	const number = /^\[(\d+)(;\d+)?[~$^@]$/.exec(sequence)?.[1];
	if (number) return NUMBERS[number];
	if (/^.([\d;]*[A-Z]|[a-d])$/.test(sequence)) return LETTERS[sequence.slice(-1).toUpperCase()];
	return CONSOLE[sequence];
}

/** The event of a whole sequence, given without its ESC; none for a terminal's reply, or for a key that has no use here. */
export function sequenceEvent(sequence: string): KeyEvent | undefined {
	const mouse = /^\[<(\d+);(\d+);(\d+)[Mm]$/.exec(sequence);
	if (mouse) return mouseEvent(mouse.slice(1).map(Number), sequence.endsWith('m'));
	if (sequence.startsWith('[M')) {
		// Older terminals report the mouse as three characters, each 32 above its number.
		const numbers = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
		return mouseEvent(numbers, (numbers[0] & RELEASED) === RELEASED);
	}
	const key = keyOf(sequence);
	return key ? { key } : undefined;
}
