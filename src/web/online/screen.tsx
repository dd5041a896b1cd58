// A table's game on the play screen, with the strip and the actions that a table has.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableState } from '../../host/server-messages.js';
import { type Action, type Actions, visit } from '../play/actions.js';
import { ActionButton, Dialog } from '../play/controls.js';
import { PlayScreen } from '../play/screen.js';
import type { Session } from '../play/session.js';
import { go } from '../router.js';
import { language } from '../settings.js';
import { words as frameWords } from '../words.js';
import { Invitation } from './invitation.js';
import { holderName, Seats } from './seats.js';
import type { Stay } from './stay.js';
import { Strip } from './strip.js';
import { words } from './words.js';

interface Props {
	readonly stay: Stay;
	readonly session: Session;
	readonly table: TableState;
}

/** What the tab's title starts with, so that a player in another tab sees their turn come. */
function tabNoteOf({ stay, session, table }: Props): string | undefined {
	const messages = words[language.value];
	const { turn, awaited = [] } = session.update.value;
	if (turn === 'over') return table.next ? messages.rematchOffered : messages.over;
	if (stay.status.value.link === 'reconnecting') return messages.reconnecting;
	if (turn === 'yours') return messages.yourTurn;
	const names = table.seats.flatMap((_, seat) => (awaited.includes(seat) ? holderName(session.seating.game, table, seat) : []));
	return names.length === 1 ? messages.turnOf(names[0]) : undefined;
}

/** What can be done at a table. Nobody gets help, takes a move back or holds the game. */
function tableActions({ stay, session, table }: Props, showTable: () => void, confirmResign: () => void): Actions {
	const [messages, frame] = [words[language.value], frameWords[language.value].play];
	const { game } = session.seating;
	const chosen = game.formOf ?? game.id;
	const { turn, seated, view } = session.update.value;
	const playing = table.yours.length > 0;
	const seats: Action = { label: messages.table, icon: 'people', run: showTable };
	const rules: Action = { label: frame.rules, icon: 'rules', keys: ['?'], run: () => visit(`#/rules/${chosen}`) };
	const settings: Action = { label: frame.settings, icon: 'globe', run: () => visit('#/settings') };
	if (turn !== 'over') {
		const out = !seated || game.isOut?.(view);
		const resign: Action = { label: frame.resign, icon: 'flag', disabled: out, run: confirmResign };
		return { tools: playing ? [seats, resign] : [seats], menu: [rules, settings] };
	}
	const id = session.seating.id();
	const offered = playing ? messages.acceptRematch : messages.watchRematch;
	const rematch: Action = {
		label: table.next ? offered : messages.rematch,
		icon: 'restart',
		keys: ['n', 'f2'],
		primary: true,
		disabled: !playing && !table.next,
		run: () => void stay.rematch(),
	};
	const replay: Action = { label: frame.replay, icon: 'replay', keys: ['r'], disabled: !id, run: () => visit(`#/replay/${id}`) };
	const scores: Action = { label: frame.scores, icon: 'scores', run: () => go(`#/scores/${chosen}`) };
	return { tools: playing ? [rematch, replay, scores] : [rematch], menu: [seats, rules, settings] };
}

/** The screen. */
export function TableScreen(props: Props): VNode {
	const { stay, session, table } = props;
	const messages = words[language.value];
	const [showing, setShowing] = useState(false);
	const close = (): void => {
		stay.refusal.value = undefined;
		setShowing(false);
	};
	return (
		<>
			<PlayScreen
				session={session}
				table={{
					strip: <Strip {...props} />,
					tabNote: tabNoteOf(props),
					actions: (confirmResign) => tableActions(props, () => setShowing(true), confirmResign),
				}}
			/>
			{showing && (
				<Dialog label={messages.table} onClose={close}>
					<ActionButton action={{ label: messages.close, icon: 'close', run: close }} />
					<Seats stay={stay} game={session.seating.game} table={table} />
					<Invitation table={table} help={messages.watchHelp} />
				</Dialog>
			)}
		</>
	);
}
