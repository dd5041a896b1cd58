// `starter`: writes a student's first player.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { starterFile } from '../arena/starter/starter.js';
import type { Game } from '../core/game.js';
import type { StarterLanguage } from '../core/league.js';
import { fold, meaningOf, quoted } from '../core/text.js';
import { codeOf } from '../node/storage/files.js';
import { Failure, print, printJson } from '../terminal/context.js';
import { words } from './arena-words.js';
import type { CallOf } from './call.js';

const LANGUAGE_WORDS: Record<StarterLanguage, string[]> = {
	c: [],
	java: [],
	python: ['py', 'python3'],
	javascript: ['js', 'node'],
};

/** Writes the starter that a command line asks for. A file that is there already stays as it is. */
export async function writeStarter({ context, rest: [word, folder] }: CallOf<'starter'>, game: Game): Promise<void> {
	const messages = words[context.language];
	if (!folder) throw new Failure(messages.starterUsage(game.id));
	const code = meaningOf(fold(word), LANGUAGE_WORDS);
	if (!code) throw new Failure(messages.unknownLanguage(quoted(word)));
	const starter = await (await game.league?.())?.starter();
	if (!starter) throw new Failure(messages.noStarter);
	const { name, text } = starterFile(game, starter, code, context.language);
	const path = join(folder, name);
	try {
		mkdirSync(folder, { recursive: true });
		writeFileSync(path, text, { flag: 'wx' });
	} catch (error) {
		const exists = codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).syscall === 'open';
		throw new Failure(exists ? messages.fileExists(path) : messages.cannotWrite(path, codeOf(error)));
	}
	if (context.mode === 'json') return printJson({ file: path });
	print(context, messages.wrote(path, `recreio ${game.id} check ${/^[\w./\\-]+$/.test(folder) ? folder : `"${folder}"`}`));
}
