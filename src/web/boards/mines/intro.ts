// The picture of Caça-Minas, and how it is played in the browser.
import type { GameIntro } from '../board.js';
import { MinesPicture } from './picture.js';

const controls: GameIntro['controls'] = {
	en: {
		touch: [
			['Tap', 'dig, flag or put a question mark, as the switch says'],
			['Long press', 'flag as the finger lifts; with the switch on Flag, dig'],
			['Tap a number', 'with its flags in place, dig all round it'],
			['Drag, pinch', 'move and zoom the field; this never digs'],
		],
		mouse: [
			['Click', 'dig; on a number with its flags, dig all round it'],
			['Right click', 'put a flag on, or take it off'],
			['Shift and click', 'flag a closed cell, or dig round a number'],
			['Middle click', 'only dig round a number; so do both buttons'],
			['Drag, wheel', 'move a large field; Ctrl and the wheel zoom'],
		],
		keyboard: [
			['Space, Enter', 'dig; on a number with its flags, dig all round it'],
			['X, F', 'put a flag on, or take it off'],
			['Z', 'put a question mark on, or take it off'],
			['+, −', 'zoom in, zoom out'],
			['T', 'after the end, try the same field again'],
		],
	},
	pt: {
		touch: [
			['Tocar', 'abrir, marcar ou pôr uma interrogação, conforme o seletor'],
			['Toque longo', 'marcar ao levantar o dedo; com o seletor em Marcar, abrir'],
			['Tocar em um número', 'com as bandeiras no lugar, abrir tudo em volta'],
			['Arrastar, pinçar', 'mover e ampliar o campo, sem abrir nada'],
		],
		mouse: [
			['Clique', 'abrir; em um número com suas bandeiras, abrir tudo em volta'],
			['Botão direito', 'pôr ou tirar uma bandeira'],
			['Shift e clique', 'marcar uma casa fechada, ou abrir em volta de um número'],
			['Botão do meio', 'só abrir em volta de um número; vale também com os dois botões'],
			['Arrastar, roda', 'mover um campo grande; Ctrl com a roda amplia'],
		],
		keyboard: [
			['Espaço, Enter', 'abrir; em um número com suas bandeiras, abrir tudo em volta'],
			['X, F', 'pôr ou tirar uma bandeira'],
			['Z', 'pôr ou tirar uma interrogação'],
			['+, −', 'aproximar, afastar'],
			['T', 'depois do fim, tentar o mesmo campo de novo'],
		],
	},
};

export const intro: GameIntro = { Picture: MinesPicture, focus: 85, controls };
