// What saving costs, and what a large store does.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../harness/terminal.mjs';
import { firstFrame, quantile, recreio, runJobs, times } from './tools.mjs';

export const benchmarks = {
	async 'saving a move of a 100×100 game'({ seed }) {
		const [ms] = await runJobs('storage', 'saveMoves', [{ seed, home: newFolder() }], 1);
		return [`all moves: ${times(ms)}`, `the last thousand: ${times(ms.slice(-1000))}`];
	},

	async 'with 10,000 finished games'({ scaled }) {
		const [full, empty] = [newFolder(), newFolder()];
		recreio(['skyliners', '--players', 0, '--json'], { home: full });
		const [{ record }] = JSON.parse(recreio(['scores', '--json'], { home: full }).stdout).scores;
		const text = readFileSync(record, 'utf8').replace('"normal"', '"human"');
		rmSync(record);
		for (let copy = 0; copy < 10_000; copy++) writeFileSync(join(full, 'records', `${copy}.json`), text);
		const unindexed = recreio(['scores'], { home: full }).ms;
		const scores = Array.from({ length: 5 }, () => recreio(['scores'], { home: full }).ms);
		const lines = [
			`scores: ${quantile(scores, 0.5).toFixed(0)} ms; the first time after they were copied in, ${unindexed.toFixed(0)} ms`,
		];
		for (const args of [[], ['mines']]) {
			const runs = [[], []];
			for (let round = 0; round < scaled(40); round++)
				for (const [at, home] of [full, empty].entries()) runs[at].push(await firstFrame(args, { home }));
			lines.push(
				`first frame of ${args[0] ?? 'the menu'}: ${(quantile(runs[0], 0.5) / quantile(runs[1], 0.5)).toFixed(3)} times an empty store's`,
			);
		}
		return lines;
	},
};
