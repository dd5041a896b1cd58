// Moves of Caça-Minas as text.
import { cellName, parseCell, type Size } from '../../core/grid.js';
import { checkField } from '../../core/move-check.js';
import { ok, type Refused, type Result } from '../../core/result.js';
import { fold } from '../../core/text.js';

/** Reveals a cell (round it, if it is an open number), or toggles its flag or its question mark. */
export interface MinesMove {
	readonly kind: 'reveal' | 'flag' | 'mark';
	readonly cell: number;
}

const KINDS: readonly MinesMove['kind'][] = ['reveal', 'flag', 'mark'];

/** Why a value is no kind of move in this game, or undefined if it is one. */
export function checkMove(move: MinesMove): Refused | undefined {
	return checkField(move, 'kind', KINDS);
}

/** The word before the cell. "x 7" has no cell after its x, so it is row X; "xb7" is a flag, since no row is called XB. */
const VERB =
	/^(?:(x|f|m|flag|unflag|marcar|desmarcar|bandeira)|(mark|unmark|duvida|\?)|reveal|open|abrir|mostrar|revelar)[ ,]+(?=.*[a-z])|^(?:(x)|(\?))(?=[a-z]+\d)/;

/** Reads `B7`, `x B7` or `mark B7`. */
export function parseMove(text: string, size: Size): Result<MinesMove> {
	const folded = fold(text);
	const [verb = '', flagWord, markWord, flagSign, markSign] = VERB.exec(folded) ?? [];
	const cell = parseCell(folded.slice(verb.length), size);
	if (!cell.ok) return cell;
	if (flagWord || flagSign) return ok({ kind: 'flag', cell: cell.value });
	return ok({ kind: markWord || markSign ? 'mark' : 'reveal', cell: cell.value });
}

/** Writes a move. */
export function formatMove({ kind, cell }: MinesMove, size: Size): string {
	return (kind === 'reveal' ? '' : `${kind} `) + cellName(cell, size);
}
