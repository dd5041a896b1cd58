// The question that comes before games are deleted.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { deletingText } from '../../../client/lists/describe.js';
import type { ListedGame } from '../../../client/lists/model.js';
import type { Game } from '../../../core/game.js';
import { language } from '../../settings.js';
import { lineOf } from './list.js';
import { words } from './words.js';

interface Props {
	readonly games: readonly Game[];
	readonly items: readonly ListedGame[];
	onAnswer(yes: boolean): void;
}

/** Asks whether to delete some games. Escape, and the button that has the focus, keep them. */
export function ConfirmDelete({ games, items, onAnswer }: Props): VNode {
	const messages = words[language.value];
	const dialog = useRef<HTMLDialogElement>(null);
	useLayoutEffect(() => dialog.current?.showModal(), []);
	const only = items.length === 1 ? lineOf(games, items[0]) : undefined;
	return (
		<dialog
			ref={dialog}
			class="games-confirm"
			aria-labelledby="games-question"
			aria-describedby="games-warning"
			onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === 'delete')}
		>
			<h2 id="games-question">{messages.confirm(items.length)}</h2>
			<div id="games-warning">
				{only && <p>{[only.title, ...only.details].join(' · ')}</p>}
				<p class="muted">
					{items[0].kind === 'table' ? messages.seatLost : `${messages.forGood} ${deletingText(items[0], language.value)}`}
				</p>
			</div>
			<div class="row">
				<button type="button" class="button" onClick={() => dialog.current?.close()}>
					{messages.keep}
				</button>
				<button type="button" class="button danger" onClick={() => dialog.current?.close('delete')}>
					{messages.delete}
				</button>
			</div>
		</dialog>
	);
}
