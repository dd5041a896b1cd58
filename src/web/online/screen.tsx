// A table's game on the play screen, with the strip and the actions that a table has.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listWords } from '../../client/lists/words.js';
import type { PlayModel } from '../../client/play/model.js';
import { offersRematch, type TableModel, type TableStatus } from '../../client/table/model.js';
import { tableWords } from '../../client/table/words.js';
import { capital } from '../../core/language.js';
import type { Update } from '../../host/connection.js';
import { type Action, type Actions, commonActions } from '../play/actions.js';
import { ActionButton, Dialog } from '../play/controls.js';
import { PlayView } from '../play/screen.js';
import type { ShownGame } from '../play/shown-game.js';
import { language } from '../settings.js';
import { webWords } from '../words.js';
import { Invitation } from './invitation.js';
import { occupantName, Seats } from './seats.js';
import { Strip } from './strip.js';
import { words } from './words.js';

/** What the tab's title starts with, so that a player in another tab sees their turn come. */
function tabNoteOf({ table, link, seats }: TableStatus, { turn, awaited = [] }: Update): string | undefined {
	const [messages, { over, yourTurn }] = [words[language.value], tableWords[language.value]];
	if (turn === 'over') return table.next ? messages.rematchOffered : over;
	if (link === 'reconnecting') return messages.reconnecting;
	if (turn === 'yours') return yourTurn;
	return awaited.length === 1 ? messages.turnOf(occupantName(seats[awaited[0]])) : undefined;
}

/** What can be done at a table. */
function tableActions(table: TableModel, play: PlayModel, showTable: () => void): Actions {
	const messages = words[language.value];
	const { resign, replay, scores, rules, settings } = commonActions(play);
	const { yours, next } = table.state.table;
	const playing = yours.length > 0;
	const seats: Action = { label: listWords[language.value].table, icon: 'people', run: showTable };
	if (play.settled.phase !== 'over') return { tools: playing ? [seats, resign] : [seats], menu: [rules, settings] };
	const offered = playing ? messages.acceptRematch : messages.watchRematch;
	const rematch: Action = {
		label: next ? offered : capital(tableWords[language.value].rematch),
		icon: 'restart',
		keys: ['n', 'f2'],
		primary: true,
		disabled: !offersRematch(table.state),
		run: () => void table.send({ type: 'rematch' }),
	};
	return { tools: playing ? [rematch, replay, scores] : [rematch], menu: [seats, rules, settings] };
}

/** The screen. */
export function TableView({ table, shown, startled }: { table: TableModel; shown: ShownGame; startled: boolean }): VNode {
	const { update } = shown.play.settled;
	const [showing, setShowing] = useState(false);
	const close = (): void => {
		void table.send({ type: 'dismiss-notice' });
		setShowing(false);
	};
	return (
		<>
			<PlayView
				shown={shown}
				table={{
					strip: <Strip status={table.state} update={update} />,
					startled,
					tabNote: tabNoteOf(table.state, update),
					actions: tableActions(table, shown.play, () => setShowing(true)),
				}}
			/>
			{showing && (
				<Dialog label={listWords[language.value].table} onClose={close}>
					<ActionButton action={{ label: webWords[language.value].close, icon: 'close', run: close }} />
					<Seats table={table} />
					<Invitation table={table.state.table} help={words[language.value].watchHelp} />
				</Dialog>
			)}
		</>
	);
}
