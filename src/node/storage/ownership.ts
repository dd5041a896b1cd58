// Who owns a save. There are no locks: a window takes a save by renaming it, and the last owner finds its file gone.
// A save is named STEM.TAG.CLAIMS-OWNER.jsonl. The stem and the tag never change, and make the game's id.
// An owner that rewrites its save just as it is taken brings the old name back for a moment, or for good if it is killed
// then. That file holds no answered move that the taken one lacks, so the name with the most claims is always the game.
import { randomTag } from '../../host/storing.js';
import { discard } from './drafts.js';
import { codeOf, namesIn, renameWithRetries } from './files.js';
import { type DataFolder, timestamp } from './store.js';

const ENDING = '.jsonl';
const OWNED = /^(.*)\.([a-z0-9]{8})\.(\d{1,15})-[a-z0-9]{8}\.jsonl$/;

/** How often a claim looks for a save that others keep renaming. */
const MOST_TRIES = 20;

/** The name of a save, and its parts. */
export interface SaveName {
	readonly file: string;
	/** The game and when it began, or whatever name a save was given by hand. */
	readonly stem: string;
	/** What tells apart two games with one stem. A save from format 1, or named by hand, gets it at its first claim. */
	readonly tag?: string;
	/** How many owners it has had. */
	readonly claims: number;
}

/** The parts of a save's name. */
export function parseSaveName(file: string): SaveName {
	const parts = OWNED.exec(file);
	if (!parts) return { file, stem: file.slice(0, -ENDING.length), claims: 0 };
	return { file, stem: parts[1], tag: parts[2], claims: Number(parts[3]) };
}

/** The name that a save has under its next owner. */
function nextName({ stem, tag = randomTag(), claims }: Omit<SaveName, 'file'>): SaveName {
	return { file: `${stem}.${tag}.${claims + 1}-${randomTag()}${ENDING}`, stem, tag, claims: claims + 1 };
}

/** The name of a new game's save. */
export function firstName(game: string): SaveName {
	return nextName({ stem: `${game}-${timestamp()}`, claims: 0 });
}

/** What stands for a game under all its owners, and names its record. It starts with the time, so that records sort. */
export function idOf({ stem, tag = '' }: SaveName): string {
	return `${stem.replace(/^([^-]*)-(.*)$/, '$2-$1')}-${tag}`;
}

/** The names in the folder of saves, those with the most claims first. */
function allNames(store: DataFolder): SaveName[] {
	const files = namesIn(store.path('saves')).filter((file) => file.endsWith(ENDING));
	return files.map(parseSaveName).sort((a, b) => b.claims - a.claims);
}

/** The name that each saved game has now. */
export function currentNames(store: DataFolder): SaveName[] {
	// The last name that a map is given for a key is the one that stays.
	const names = allNames(store).reverse();
	return [...new Map(names.map((name) => [idOf(name), name])).values()];
}

/** The other files of the same game, those with the most claims first. */
export function rivalsOf(store: DataFolder, own: SaveName): SaveName[] {
	return allNames(store).filter(({ file, stem, tag }) => stem === own.stem && tag === own.tag && file !== own.file);
}

/** The name that a save has now, given one that it once had. */
function follow(store: DataFolder, old: SaveName): SaveName | undefined {
	const names = allNames(store).filter(({ stem }) => stem === old.stem);
	return names.find(({ tag }) => tag === old.tag) ?? (old.tag === undefined ? names[0] : undefined);
}

/** Renames a save, and says whether it was still there. */
export function renameSave(store: DataFolder, from: SaveName, to: SaveName): boolean {
	try {
		renameWithRetries(store.path('saves', from.file), store.path('saves', to.file));
		return true;
	} catch (error) {
		if (codeOf(error) === 'ENOENT') return false;
		throw error;
	}
}

/** Takes a save from whoever has it, and gives its names before and after. Undefined if the game has no save any more. */
export function takeSave(store: DataFolder, listed: SaveName): { before: SaveName; own: SaveName } | undefined {
	for (let tries = 0; tries < MOST_TRIES; tries++) {
		const before = follow(store, listed);
		if (!before) return undefined;
		const own = nextName(before);
		if (!renameSave(store, before, own)) continue;
		const rivals = rivalsOf(store, own);
		// What was taken may be an old name that had come back. It goes back too, and the search starts again.
		if (rivals.some(({ claims }) => claims >= own.claims)) renameSave(store, own, before);
		else {
			for (const { file } of rivals) discard(store.path('saves', file));
			return { before, own };
		}
	}
	return undefined;
}
