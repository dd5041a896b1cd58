// What a list of games says of Batalha Naval. It is apart from the other words, so that the menu opens without them.
import type { CoverWords } from '../../core/game.js';

export const cover: CoverWords = {
	en: { title: 'Battleship', blurb: 'Hide your fleet, and sink the other one first.' },
	pt: { title: 'Batalha Naval', blurb: 'Esconda a sua frota e afunde a outra primeiro.' },
};
