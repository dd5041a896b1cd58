// The three pieces, drawn small.
import type { VNode } from 'preact';
import type { Piece } from '../../../games/skyliners/city.js';

/** A piece's picture; its words are beside it. The stylesheet draws it, which costs a move less layout than an `svg` would. */
export function PieceIcon({ piece }: { piece: Piece }): VNode {
	return <i class={`sky-icon sky-icon-${piece}`} />;
}
