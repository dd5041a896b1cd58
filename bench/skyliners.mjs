// One `hard` against three of a kind, seats rotating; 25% is par.
import { games, rate, recreio, runJobs, times } from './tools.mjs';

export const benchmarks = {
	async 'against the best immediate lead'({ scaled, seed }) {
		return rate((await runJobs('skyliners', 'play', games(scaled(400), { rival: 'greedy', seed }))).map(({ share }) => share));
	},

	async 'against tree search with 1,000 random playouts'({ scaled, seed }) {
		return rate(
			(await runJobs('skyliners', 'play', games(scaled(400), { rival: 'treeSearch', seed }))).map(({ share }) => share),
		);
	},

	async 'random playouts from the opening, one core'({ scaled, seed }) {
		const [{ ours, plain }] = await runJobs('skyliners', 'playouts', [{ count: scaled(200_000), seed }], 1);
		return `${Math.round(ours)} a second, ${(ours / plain).toFixed(1)} times the baseline's ${Math.round(plain)}`;
	},

	async 'time and memory of a move'({ scaled, seed }) {
		const results = await runJobs('skyliners', 'play', games(scaled(20), { rival: 'greedy', seed }), 1);
		const { megabytes } = recreio(['skyliners', 'arena', '--games', 8, '--jobs', 1, '--seed', seed]);
		return `${times(results.flatMap(({ ms }) => ms))}; ${megabytes} MB`;
	},

	'wins by seat among four of a kind'({ scaled, seed }) {
		return [
			['normal', 4000],
			['hard', 200],
		].map(([level, count]) => {
			const args = [
				'skyliners',
				'arena',
				'--players',
				Array(4).fill(level),
				'--games',
				scaled(count),
				'--seed',
				seed,
				'--json',
			];
			const { winsBySeat, games: played } = JSON.parse(recreio(args).stdout);
			return `${level}, ${played} games: ${winsBySeat.map((wins) => `${((100 * wins) / played).toFixed(1)}%`).join(', ')}`;
		});
	},
};
