// Caça-Minas beside Simon Tatham's Mines (Debian's sgt-puzzles). Times are of whole runs, start-up included.
import { games, rate, recreio, runJobs, timed, times } from './tools.mjs';

/** Milliseconds for each board that sgt-mines generates. */
const tatham = (mines, count) => timed('sgt-mines', ['--generate', count, `30x16n${mines}`]).ms / count;

export const benchmarks = {
	'expert games'({ scaled, seed }) {
		const count = scaled(50_000);
		const peer = tatham(99, 1000);
		const [one, two] = [1, 2].map((jobs) =>
			recreio(['mines', 'arena', '--level', 'expert', '--games', count, '--seed', seed, '--jobs', jobs, '--json']),
		);
		const { wins } = JSON.parse(one.stdout);
		return [
			`won: ${rate(games(count).map(({ game }) => Number(game < wins)))} (${wins}); the same on two cores: ${one.stdout === two.stdout}`,
			`one game on one core: ${(one.ms / count).toFixed(2)} ms, ${(one.ms / count / peer).toFixed(2)} times an sgt-mines board (${peer.toFixed(2)} ms)`,
			`two cores: ${(one.ms / two.ms).toFixed(2)} times as fast, ${two.megabytes} MB`,
		];
	},

	'no-guess boards'({ seed }) {
		return [
			[99, 1000],
			[170, 200],
		].map(([mines, count]) => {
			const ours =
				recreio([
					'mines',
					'generate',
					'--level',
					'expert',
					'--mines',
					mines,
					'--big',
					'--no-guess',
					'--count',
					count,
					'--seed',
					seed,
				]).ms / count;
			const peer = tatham(mines, count);
			return `${count} boards of ${mines} mines: ${(1000 / ours).toFixed(0)} a second, ${(peer / ours).toFixed(1)} times sgt-mines (${(1000 / peer).toFixed(0)})`;
		});
	},

	async 'hints, at every move of expert games'({ scaled, seed }) {
		return times((await runJobs('mines', 'followHints', games(scaled(200), { seed }), 1)).flat());
	},
};
