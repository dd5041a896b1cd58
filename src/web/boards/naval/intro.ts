// The picture of Batalha Naval, and how it is played in the browser.
import type { GameIntro } from '../board.js';
import { NavalPicture } from './picture.js';

const controls: GameIntro['controls'] = {
	en: {
		touch: [
			['Drag a ship', 'move it'],
			['Tap a ship', 'turn it; a tap on open water then brings it there'],
			['Tap the enemy sea', 'fire'],
		],
		mouse: [
			['Drag a ship', 'move it'],
			['Click a ship', 'turn it; a click on open water then brings it there'],
			['Click the enemy sea', 'fire'],
		],
		keyboard: [
			['Space, Enter', 'lift a ship and put it down; in battle, fire'],
			['R', 'turn the ship'],
			['A', 'shuffle the fleet'],
			['Esc', 'put the ship back where it was'],
		],
	},
	pt: {
		touch: [
			['Arrastar um navio', 'mudar de lugar'],
			['Tocar em um navio', 'girar; depois, um toque na água o leva até lá'],
			['Tocar no mar inimigo', 'atirar'],
		],
		mouse: [
			['Arrastar um navio', 'mudar de lugar'],
			['Clicar em um navio', 'girar; depois, um clique na água o leva até lá'],
			['Clicar no mar inimigo', 'atirar'],
		],
		keyboard: [
			['Espaço, Enter', 'pegar e soltar um navio; na batalha, atirar'],
			['R', 'girar o navio'],
			['A', 'embaralhar a frota'],
			['Esc', 'devolver o navio ao lugar'],
		],
	},
};

export const intro: GameIntro = { Picture: NavalPicture, focus: 20, controls };
