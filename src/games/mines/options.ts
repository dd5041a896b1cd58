// The options of Caça-Minas, from flags and back.

import { sum } from '../../core/lists.js';
import type { FlagRecord, OptionSpec, StoredFlags } from '../../core/options.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { parseBoard } from './boards.js';
import type { Board, FirstRule, Shape } from './field.js';
import { MEASURES, PRESETS, type Preset, presetOf, usualTime } from './presets.js';
import { formatId } from './tatham.js';

export interface MinesOptions extends Shape {
	readonly first: FirstRule;
	/** What wins: flags on exactly the mines, or every safe cell open. */
	readonly win: 'flags' | 'clear';
	/** The countdown in seconds, or null for none. */
	readonly time: number | null;
	/** Whether logic alone must be able to finish the field. */
	readonly noGuess: boolean;
	/** A layout to use as it is. */
	readonly board?: Board;
}

/** The largest field, and the largest with `--big`. */
const USUAL: Shape = PRESETS.max;
export const BIG: Shape = { width: 100, height: 100, mines: 9999 };

export const OPTIONS: readonly OptionSpec[] = [
	{
		name: 'level',
		kind: 'choice',
		choices: {
			beginner: ['iniciante'],
			intermediate: ['intermediario'],
			expert: ['especialista', 'avancado'],
			max: ['maximo'],
		},
		resets: [...MEASURES, 'time'],
	},
	...MEASURES.map(
		(name): OptionSpec => ({ name, kind: 'number', min: 1, max: USUAL[name], lifted: { by: 'big', max: BIG[name] } }),
	),
	{ name: 'big', kind: 'switch' },
	{ name: 'first', kind: 'choice', choices: { safe: ['segura', 'seguro'], open: ['aberta', 'aberto'], any: ['qualquer'] } },
	{ name: 'win', kind: 'choice', choices: { flags: ['bandeiras'], clear: ['limpar'] } },
	{ name: 'time', kind: 'number', min: 1, max: 999_999, off: true },
	{ name: 'no-guess', kind: 'switch' },
	{ name: 'board', kind: 'source', placeholder: 'FILE|ID', resets: ['level', ...MEASURES, 'no-guess'] },
];

/** Whether a shape is larger than a limit in any measure. */
export function exceeds(shape: Shape, limit: Shape = USUAL): boolean {
	return MEASURES.some((measure) => shape[measure] > limit[measure]);
}

/** The shape that the size flags give: the preset, with any measure that is named replaced. */
function shapeOf(flags: FlagRecord): Shape {
	const preset = PRESETS[(flags.level ?? 'beginner') as Preset];
	const [width, height, mines] = MEASURES.map((measure) => Number(flags[measure] ?? preset[measure]));
	return { width, height, mines };
}

/** The board that `--board` gives, if it is within the limits and no other flag wants a say in the layout. */
function boardOf(flags: FlagRecord): Result<Board> {
	const clash = ['level', ...MEASURES, 'no-guess'].find((name) => flags[name]);
	if (clash) return refuse('flags-clash', { name: 'board', text: clash });
	const board = parseBoard(flags.board instanceof Uint8Array ? flags.board : String(flags.board));
	if (!board.ok) return board;
	const shape = { ...board.value, mines: sum(board.value.layout) };
	const facts = { text: `${shape.width}×${shape.height}`, count: shape.mines };
	if (exceeds(shape, flags.big ? BIG : USUAL)) return refuse('board-too-big', facts);
	return shape.mines > 0 ? board : refuse('board-without-mines');
}

/** Turns checked flags into options. */
export function configure(flags: FlagRecord): Result<MinesOptions> {
	const read = flags.board === undefined ? ok(undefined) : boardOf(flags);
	if (!read.ok) return read;
	const board = read.value;
	const shape = board ? { width: board.width, height: board.height, mines: sum(board.layout) } : shapeOf(flags);
	// A field needs at least one safe cell.
	const limit = shape.width * shape.height - 1;
	if (shape.mines > limit)
		return refuse('too-many-mines', { text: `${shape.width}×${shape.height}`, count: shape.mines, limit });
	return ok({
		...shape,
		first: (flags.first ?? 'safe') as FirstRule,
		win: flags.win === 'clear' ? 'clear' : 'flags',
		time: flags.time === 'off' ? null : Number(flags.time ?? usualTime(shape)),
		noGuess: flags['no-guess'] === true,
		...(board && { board }),
	});
}

/** The flags that give these options back. */
export function flagsOf(options: MinesOptions): StoredFlags {
	const { width, height, mines, first, win, time, noGuess, board } = options;
	const field: StoredFlags = board ? { board: formatId(board, false) } : { width, height, mines, 'no-guess': noGuess };
	return { ...field, big: exceeds(options), first, win, time: time ?? 'off' };
}

/** What the menu shows for the options that follow from others. */
export function menuValues(flags: StoredFlags): StoredFlags {
	const shape = shapeOf(flags);
	return { ...shape, level: presetOf(shape) ?? 'custom', time: flags.time ?? usualTime(shape) };
}
