// A command as it is given to the shell, under a sandbox's command if there is one.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

export const WINDOWS = process.platform === 'win32';

/** A command to run. */
export interface Launch {
	readonly command: string;
	/** Where it runs, if not in the current folder. */
	readonly folder?: string;
	/** The sandbox's command, and what that is told it is running. A player's folder can be closed to writing, and a build's not. */
	readonly wrap?: string;
	readonly step: 'build' | 'play';
}

/** Text as one word of a command. */
export function shellWord(text: string): string {
	if (/^[\w./-]+$/.test(text)) return text;
	return WINDOWS ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The whole line for the shell. Under a sandbox the command gets a shell of its own, so that no part of it runs outside. */
export function commandLine({ command, wrap }: Launch): string {
	if (wrap === undefined) return command;
	return WINDOWS ? `${wrap} cmd /d /s /c "${command}"` : `${wrap} /bin/sh -c ${shellWord(command)}`;
}

/** Whether a path leads to a file. */
function isFile(path: string): boolean {
	try {
		return statSync(path).isFile();
	} catch {
		return false;
	}
}

/** A sandbox's command with the whole path of each file that it names. It runs in players' folders, which may hold namesakes. */
export function anchorFiles(wrap: string): string {
	return wrap.replace(/(?:"[^"]*"|'[^']*'|\S)+/g, (word) => {
		const path = word.replace(/^(["'])(.*)\1$/, '$2');
		return isFile(path) ? shellWord(resolve(path)) : word;
	});
}
