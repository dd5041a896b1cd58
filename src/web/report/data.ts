// Where the report's data comes from: the standings from the page itself or from `--watch`, and the rest from scripts beside it.
import { signal } from '@preact/signals';
import {
	DATA_CALLBACK,
	DATA_FILES,
	type LeagueGame,
	type LeagueResult,
	type LeagueSummary,
	LIVE_ADDRESS,
	LIVE_MS,
	type PlayerDetails,
} from '../../client/league.js';

export const league = signal<LeagueSummary>(JSON.parse(document.getElementById('league')?.textContent ?? ''));

/** Whether the command that plays the league has stopped answering. */
export const unreached = signal(false);

/** What the data files have handed over and nobody has taken yet, by their names. */
const arrived = new Map<string, unknown>();
Object.assign(window, { [DATA_CALLBACK]: (name: string, data: unknown) => arrived.set(name, data) });

/** The data in a file; undefined if that is missing or damaged. */
function load<Data>(name: string): Promise<Data | undefined> {
	return new Promise((resolve) => {
		const script = Object.assign(document.createElement('script'), { src: `data/${name}.js` });
		script.onload = script.onerror = (): void => {
			resolve(arrived.get(name) as Data | undefined);
			arrived.delete(name);
			script.remove();
		};
		document.head.append(script);
	});
}

/** What a player's page adds to its line in the standings. */
export function loadDetails(id: number): Promise<PlayerDetails | undefined> {
	return load(DATA_FILES.player(id));
}

/** How each of a player's games went, in order. */
export async function loadResults(id: number): Promise<LeagueResult[]> {
	const results = (await load<LeagueResult[]>(DATA_FILES.results)) ?? [];
	return results.filter(([, players]) => players.includes(id)).sort(([one], [other]) => one - other);
}

/** A game, by its number. */
export async function loadLeagueGame(number: number): Promise<LeagueGame | undefined> {
	return (await load<LeagueGame[]>(DATA_FILES.games(number)))?.find((game) => game.number === number);
}

/** The name of the player with some id, whole or short. */
export function nameOf(id: number, form: 'name' | 'shortName' = 'name'): string {
	return league.value.players.find((player) => player.id === id)?.[form] ?? '';
}

/** Asks for the standings again and again. A league that is stopped may be started again, so a failure ends nothing. */
async function follow(): Promise<void> {
	for (;;) {
		await new Promise((resolve) => setTimeout(resolve, LIVE_MS));
		const latest: LeagueSummary | undefined = await fetch(LIVE_ADDRESS)
			.then((response) => response.json())
			.catch(() => undefined);
		unreached.value = !latest;
		if (!latest) continue;
		const { game, seed, language } = league.value;
		if (latest.game !== game || latest.seed !== seed || latest.language !== language) return location.reload();
		league.value = latest;
	}
}

if (league.value.live) void follow();
