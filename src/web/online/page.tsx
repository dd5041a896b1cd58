// The pages that lead to a table: by its link, or by an address that makes one.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TableConnection, type TableTarget } from '../../client/table/connection.js';
import { rematchTable, TableModel } from '../../client/table/model.js';
import { clientWords } from '../../client/words.js';
import type { Game } from '../../core/game.js';
import { capital } from '../../core/language.js';
import { parseName } from '../../core/names.js';
import { explain } from '../../core/refusals.js';
import { ok, type Refusal, type Result, refuse } from '../../core/result.js';
import { TABLE_ID } from '../../host/protocol.js';
import { onlineForm } from '../../host/table-choices.js';
import { BadChoices } from '../bad-choice.js';
import { hasBoard, loadBoard } from '../boards/index.js';
import { useStartled } from '../boards/use-startled.js';
import { Loading, Trouble } from '../page.js';
import { memoryOf } from '../play/memory.js';
import { pageSettings, type ShownGame } from '../play/shown-game.js';
import { freshSeed } from '../ports.js';
import { go, type Route, rename } from '../router.js';
import { changeSettings, language, settings } from '../settings.js';
import { openRecord } from '../storage/library.js';
import { keptTable } from '../storage/tables.js';
import { useAsync } from '../use-async.js';
import { useClientPorts, useModel } from '../use-client.js';
import { useWindowEvent } from '../use-event.js';
import { tableChoicesOf } from './choices.js';
import { LinkForm, NameForm } from './join-form.js';
import { TableView } from './screen.js';
import { dialSite } from './site.js';
import { BrowserTicket } from './ticket.js';
import { WaitingRoomPage } from './waiting-room.js';
import { words } from './words.js';
import './online.css';

/** After this many failed tries, a server that has never answered is said to be missing. */
const TRIES = 3;

/** The name that this person last gave, if it is one. */
function usualName(): string | undefined {
	const name = parseName(settings.peek().name ?? '');
	return (name.ok && name.value) || undefined;
}

/** Says why a table cannot be opened. Its game may be here all the same, as a record. */
function Refused({ refusal, id = '' }: { refusal: Refusal; id?: string }): VNode {
	const record = useAsync(() => openRecord(id), [id]);
	return (
		<Trouble title={words[language.value].cannotSit} message={explain(refusal, language.value)}>
			{record && (
				<a class="button primary" href={`#/replay/${id}`}>
					{capital(clientWords[language.value].actions.replay)}
				</a>
			)}
		</Trouble>
	);
}

/** For each rematch that this page has gone to, the table that offered it. */
const offeredAt = new Map<string, string>();

/** A table that has been reached: its waiting room, and then its game. */
function ReachedTable({ table }: { table: TableModel }): VNode {
	const { id, status } = table.state.table;
	const rematch = rematchTable(table.state);
	const opened = useAsync(async (): Promise<Result<ShownGame>> => {
		if (!hasBoard(table.game.id)) return refuse('other-protocol');
		const board = await loadBoard(table.game.id);
		const memory = memoryOf(id);
		const play = await table.play(pageSettings(board, memory));
		return play.ok ? ok({ play: play.value, board, memory, seed: freshSeed() }) : play;
	}, []);
	// From now on the address is the table's link and no more, for a reload and for whoever it is passed to.
	useLayoutEffect(() => rename(`#/table/${id}`), []);
	useLayoutEffect(() => () => (opened?.ok ? opened.value.play.close() : undefined), [opened]);
	useLayoutEffect(() => {
		if (!rematch) return;
		offeredAt.set(rematch, id);
		go(`#/table/${rematch}`, true);
	}, [rematch]);
	// Whoever is in the waiting room cannot know when the game will take its place.
	const waited = useRef(status === 'waiting').current;
	const startled = useStartled(waited && opened !== undefined);
	if (opened?.ok) return <TableView table={table} shown={opened.value} startled={startled} />;
	if (opened) return <Refused refusal={opened.refusal} id={id} />;
	return status === 'waiting' ? <WaitingRoomPage table={table} offeredAt={offeredAt.get(id)} /> : <Loading />;
}

/** A table, from the first try to reach it to the end of its game. */
function Table({ target }: { target: TableTarget }): VNode {
	const ports = useClientPorts();
	const id = 'table' in target ? target.table : undefined;
	const [ticket] = useState(() => new BrowserTicket(id ?? location.hash));
	const connection = useModel(() => new TableConnection(target, ticket.token, dialSite, ports.clock));
	const opened = useAsync(() => TableModel.open(connection, ticket, ports), []);
	useWindowEvent('visibilitychange', () => document.hidden || connection.wake());
	useWindowEvent('online', () => connection.wake());
	useWindowEvent('offline', () => connection.lose());
	if (opened?.ok) return <ReachedTable table={opened.value} />;
	const { refusal, failures } = connection.state;
	if (refusal) return <Refused refusal={refusal} id={id} />;
	return failures >= TRIES ? <Trouble {...words[language.value].noServer} /> : <Loading />;
}

/** The page at `#/table/ID`. Only somebody who has never been asked for a name is asked, and only on the way to a new seat. */
export function TablePage({ route: { path, query } }: { route: Route }): VNode {
	const id = path[1]?.toLowerCase();
	const [asking, setAsking] = useState(() => !query.has('name') && settings.peek().name === undefined && !keptTable(id ?? ''));
	if (id === undefined) return <LinkForm asksName={asking} />;
	if (!TABLE_ID.test(id)) return <Refused refusal={{ code: 'no-table' }} />;
	const name = parseName(query.get('name') ?? usualName() ?? '');
	if (!name.ok) return <Refused refusal={name.refusal} />;
	const named = (given: string | null): void => {
		changeSettings({ name: given ?? '' });
		setAsking(false);
	};
	return asking ? <NameForm onName={named} /> : <Table target={{ table: id, name: name.value ?? undefined }} />;
}

/** The page of a new game whose address seats a friend. */
export async function newTablePage(chosen: Game, query: URLSearchParams): Promise<VNode> {
	const game = await onlineForm(chosen);
	const choices = tableChoicesOf(game, query, usualName());
	if (choices.ok) return <Table target={{ create: choices.value }} />;
	return <BadChoices refusal={choices.refusal} game={game} form={`#/friends/${chosen.id}`} />;
}
