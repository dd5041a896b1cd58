// `analyze`: what is known of each position file.
import type { Findings } from '../core/brain.js';
import { explainFileKind, fileKindOf, isGarbled } from '../core/file-kind.js';
import type { Game } from '../core/game.js';
import type { Level } from '../core/players.js';
import { explain } from '../core/refusals.js';
import { type Result, refuse } from '../core/result.js';
import type { GameOptions } from '../core/rules.js';
import { decode } from '../core/text.js';
import { allGames } from '../games/index.js';
import { runTask } from '../host/thinking.js';
import { foregroundRunner } from '../node/ports.js';
import { readBytes } from '../node/storage/files.js';
import { type Context, complain, drained, print, printJson } from '../terminal/context.js';

/** What is asked of every file. The same seed starts each, so a position's answer does not depend on the files before it. */
export interface AnalyzeOptions {
	readonly options: GameOptions;
	readonly level: Level;
	readonly seed: number;
}

/** Prints the findings for each file, and says whether all could be read. */
export async function analyzeFiles(
	context: Context,
	game: Game,
	files: readonly string[],
	request: AnalyzeOptions,
): Promise<boolean> {
	const { language, mode } = context;
	const runner = foregroundRunner();
	// A file that was meant for another game is named too.
	const families = (await allGames()).flatMap(({ foreignFiles }) => foreignFiles ?? []);
	const analyze = async (bytes: Uint8Array): Promise<Result<Findings>> => {
		const text = decode(bytes);
		const kind = fileKindOf(bytes, families) ?? (isGarbled(text) ? 'binary' : undefined);
		return kind ? refuse('wrong-kind', { text: kind }) : runTask(runner, 'analyze', game, { ...request, text, language });
	};
	let sound = true;
	for (const [at, file] of files.entries()) {
		const bytes = readBytes(file);
		const found = bytes.ok ? await analyze(bytes.value) : bytes;
		if (found.ok && mode === 'json') printJson({ file, ...found.value.json });
		else if (found.ok) print(context, [...(at > 0 ? [''] : []), ...(file === '-' ? [] : [file]), ...found.value.lines]);
		else {
			const { code, text = '' } = found.refusal;
			const message =
				code === 'wrong-kind' ? explainFileKind(text, language, families) : explain(found.refusal, language, game);
			if (mode === 'json') printJson({ file, error: { code, message } });
			complain(context, `${file}: ${message}`);
			sound = false;
		}
		await drained();
	}
	return sound;
}
