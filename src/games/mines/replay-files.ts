// The replays of other Minesweeper programs, which people give in place of a field, and Recreio does not read.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are made of such bytes
import type { FileFamily } from '../../core/file-kind.js';

export const REPLAY_FILES: FileFamily = {
	advice: {
		en: 'Convert it to RAWVF, and "mines --board" plays its field.',
		pt: 'Converta para RAWVF e jogue o campo com "mines --board".',
	},
	kinds: {
		rmv: { signature: /^\*rmv\0/, en: 'a Viennasweeper replay (.rmv)', pt: 'um replay do Viennasweeper (.rmv)' },
		mvf: {
			signature: /^\x11M.{25}[5-8]/s,
			en: 'a Minesweeper Clone replay (.mvf)',
			pt: 'um replay do Minesweeper Clone (.mvf)',
		},
		// AVF has no signature. Its sixth byte is the level, and a bracketed time stamp follows the mines, at two bytes each.
		avf: {
			signature: /^.{5}[\x03-\x06].*\[[\dWHM]+\|\d/s,
			en: 'a Minesweeper Arbiter replay (.avf)',
			pt: 'um replay do Minesweeper Arbiter (.avf)',
		},
		// Nor has EVF: a small version, the field's figures, then texts that each end in a zero byte.
		evf: {
			signature: /^[\0-\x04].{11,40}[ -\xff]{4,}\0/s,
			en: 'a Metasweeper replay (.evf)',
			pt: 'um replay do Metasweeper (.evf)',
		},
	},
};
