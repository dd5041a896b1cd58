// Beside the plan: the pieces to choose from, and the last moves.
import type { VNode } from 'preact';
import type { Audience } from '../../../core/game.js';
import { cellName } from '../../../core/grid.js';
import { capital, type Language } from '../../../core/language.js';
import { PIECES, PLAN, SEATS, type Stock } from '../../../games/skyliners/city.js';
import { nameAt } from '../../../games/skyliners/narrator.js';
import { hasResigned, type SkylinersView } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { PieceIcon } from './piece-icon.js';
import type { PieceChoice } from './use-choice.js';
import { boardWords } from './words.js';

/** The three pieces, each with its stock and its key. */
export function Pieces({ stock, choice, language }: { stock: Stock; choice: PieceChoice; language: Language }): VNode {
	const messages = boardWords[language];
	return (
		<fieldset class="sky-pieces" aria-label={messages.pieces}>
			{PIECES.map((piece, at) => {
				const name = capital(words[language].pieces[piece]);
				const usable = choice.active && stock[piece] > 0;
				return (
					<button
						key={piece}
						type="button"
						class="button"
						aria-label={`${name}, ${messages.left(stock[piece])}`}
						aria-pressed={choice.active && piece === choice.piece}
						aria-disabled={!usable}
						aria-keyshortcuts={String(at + 1)}
						title={`${name} (${at + 1})`}
						onClick={() => usable && choice.choose(piece)}
					>
						<PieceIcon piece={piece} />
						<span>{name}</span> <b>{stock[piece]}</b>
					</button>
				);
			})}
		</fieldset>
	);
}

/** The moves of the other three seats since this one's, oldest first. A seat that resigned no longer goes by its person's name. */
export function LastMoves({ view, audience }: { view: SkylinersView; audience: Audience }): VNode {
	const { language } = audience;
	const moverAt = (seat: number): string => (hasResigned(view, seat) ? words[language].seats[seat] : nameAt(seat, audience));
	return (
		<ol class="sky-moves" aria-label={boardWords[language].lastMoves}>
			{view.turns.slice(1 - SEATS.length).map(({ seat, piece, cell }) => (
				<li key={seat}>
					<span class="unseen">{words[language].played(moverAt(seat), piece, cellName(cell, PLAN))}</span>
					<span class={`sky-move sky-${SEATS[seat]}`} aria-hidden="true">
						<span>{moverAt(seat)}</span>
						<PieceIcon piece={piece} />
						{cellName(cell, PLAN)}
					</span>
				</li>
			))}
		</ol>
	);
}
