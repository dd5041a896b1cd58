// Games that go on, through the product's own client, while their server is killed again and again.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import WebSocket from 'ws';
import { newFolder } from '../../harness/terminal.mjs';
import { inBatches, newToken } from './light-tables.mjs';
import { inTime, launchRecreio } from './processes.mjs';
import { FLAGS } from './scripts.mjs';

/** How many tables play at once. */
const TABLES = 8;

/** A kill comes at a random moment within this long after moves are flowing again. */
const LIFE_MS = 40;

/** After every so many kills, the server is also killed once while it starts. Those kills come on top of the count. */
const START_KILL_EVERY = 10;

const clock = {
	now: () => performance.now(),
	/** Calls back later, unless the function that it gives is called first. */
	after(ms, callback) {
		const timer = setTimeout(callback, ms);
		return () => clearTimeout(timer);
	},
};

/** The product's `TableConnection`, built from its source. */
async function loadTableConnection() {
	const outfile = join(newFolder(), 'table-connection.mjs');
	const entry = fileURLToPath(new URL('../../src/client/table/connection.ts', import.meta.url));
	await build({ input: entry, platform: 'node', output: { file: outfile, codeSplitting: false } });
	return (await import(pathToFileURL(outfile))).TableConnection;
}

/** How a client reaches a port on loopback. */
const dialling =
	(port) =>
	({ opened, heard, closed }) => {
		const socket = new WebSocket(`ws://127.0.0.1:${port}/tables`);
		socket.on('open', opened).on('close', closed);
		// An error is followed by `close`.
		socket.on('message', (message) => heard(String(message))).on('error', () => {});
		return { send: (text) => socket.send(text), close: () => socket.terminate() };
	};

/** Waits until a client's state, or its latest update, passes a test. Each client is waited for by one caller at a time. */
function until(client, passes, awaited) {
	const found = new Promise((resolve) => {
		client.look = () => passes(client) && resolve(client);
		client.look();
	});
	return inTime(found, awaited);
}

/** Tables that play game after game, and note each move that is confirmed. */
class Players extends EventEmitter {
	/** Each table's id and confirmed moves; the clients that are open; and the moves that are waiting for an answer. */
	games = [];
	clients = new Set();
	unanswered = 0;
	stopping = false;

	/** `ports` has the port that each of the two seats connects to. */
	constructor(TableConnection, ports) {
		super();
		Object.assign(this, { TableConnection, ports });
	}

	/** A new client at a port. */
	connect(port, target) {
		const client = new this.TableConnection(target, newToken(), dialling(port), clock);
		client.subscribe(() => client.look?.());
		client.listen((update) => {
			client.update = update;
			client.look?.();
		});
		this.clients.add(client);
		return client;
	}

	/** Closes a client. */
	leave(client) {
		client.close();
		this.clients.delete(client);
	}

	/** Plays a game to its end. A confirmed move is never sent again, so losing one would stop the game. */
	async playGame(script, ports) {
		const maker = this.connect(ports[0], { create: { game: 'naval', options: FLAGS, players: ['human', 'friend'] } });
		const { id } = (await until(maker, ({ state }) => state.table, 'a new table')).state.table;
		const [seats, confirmed] = [[maker, this.connect(ports[1], { table: id })], []];
		this.games.push({ id, confirmed });
		for (const [ply, { seat, move }] of script.entries()) {
			await until(seats[seat], ({ update }) => update?.ply >= ply, `confirmed move ${ply} at table ${id}`);
			const killable = Number(ports[seat] === this.ports[0]);
			this.unanswered += killable;
			const answer = await inTime(seats[seat].send({ type: 'move', move, ply }), `the answer to a move at table ${id}`);
			this.unanswered -= killable;
			if (!answer.ok) throw new Error(`Move ${ply + 1} at table ${id} was refused: ${JSON.stringify(answer.refusal)}`);
			confirmed.push(move);
			if (killable) this.emit('confirmed');
		}
		for (const client of seats) this.leave(client);
	}

	/** Keeps one table playing until it is told to stop. Every other game is made at the other port. */
	async keepPlaying(scriptAt) {
		while (!this.stopping) {
			const game = this.games.length;
			await this.playGame(scriptAt(game), game % 2 ? this.ports : this.ports.toReversed());
		}
	}

	/** The moves of a finished game, as a new watcher is told them. */
	async recordOf(id) {
		const watcher = this.connect(this.ports[0], { table: id });
		const { history } = (await until(watcher, ({ update }) => update, `the record of table ${id}`)).update;
		this.leave(watcher);
		if (!history) throw new Error(`The game at table ${id} was finished, and is not any more.`);
		return history.moves.map(({ move }) => move);
	}
}

/** Kills a server so many times under play, and says what became of the moves. With `database`, a second process stays up. */
export async function killRepeatedly(kills, scriptAt, database) {
	const home = newFolder();
	let server = launchRecreio(home, { database });
	const port = await server.port();
	const steady = database && launchRecreio(newFolder(), { database });
	const players = new Players(await loadTableConnection(), [port, steady ? await steady.port() : port]);
	let [startMs, inFlight, atStart] = [0, 0, 0];

	/** Starts the server again at its port. The clients are woken, which only spares them their growing wait. */
	async function restart() {
		const begun = performance.now();
		server = launchRecreio(home, { port, database });
		await server.port();
		startMs = performance.now() - begun;
		for (const client of players.clients) client.wake();
	}

	/** Does the killing, and then lets the games finish. */
	async function killAll() {
		for (let kill = 1; kill <= kills; kill++) {
			await inTime(once(players, 'confirmed'), 'play to go on');
			await sleep(Math.random() * LIFE_MS);
			if (players.unanswered > 0) inFlight++;
			await server.stop('SIGKILL');
			if (kill % START_KILL_EVERY === 0) {
				const starting = launchRecreio(home, { port, database });
				await sleep(Math.random() * startMs);
				await starting.stop('SIGKILL');
				atStart++;
			}
			await restart();
		}
		players.stopping = true;
	}

	await Promise.all([killAll(), ...Array.from({ length: TABLES }, () => players.keepPlaying(scriptAt))]);
	// The records are read by a new process, so that they come from the database and from no cache.
	await Promise.all([server.stop('SIGKILL'), steady?.stop('SIGKILL')]);
	await restart();
	const { games } = players;
	const records = await inBatches(games.length, (at) => players.recordOf(games[at].id));
	await server.stop();
	const moves = games.flatMap(({ confirmed }, at) => confirmed.map((move, ply) => records[at][ply] === move));
	const extra = records.reduce((sum, record, at) => sum + Math.max(0, record.length - games[at].confirmed.length), 0);
	return [
		`${kills} kills in play, ${inFlight} of them with a move unanswered, and ${atStart} more during start-up`,
		`${moves.length} confirmed moves in ${games.length} games: ${moves.filter((kept) => !kept).length} lost, ${extra} doubled`,
	];
}
