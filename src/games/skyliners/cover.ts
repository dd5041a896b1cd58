// What a list of games says of Skyliners. It is apart from the other words, so that the menu opens without them.
import type { CoverWords } from '../../core/game.js';

export const cover: CoverWords = {
	en: { title: 'Skyliners', blurb: 'Four players build one city. See the most of it.' },
	pt: { title: 'Skyliners', blurb: 'Quatro jogadores, uma cidade. Veja mais prédios.' },
};
