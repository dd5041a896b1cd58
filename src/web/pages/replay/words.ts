// What the replay page says, in each language.
import type { Bilingual } from '../../../core/language.js';

const en = {
	title: 'Replay',
	noReplay: 'No replay',
	controls: 'Replay controls',
	timeLine: 'Time line',
	begin: 'Press play, or step through the game.',
	keys: 'Arrows step, ↑ and ↓ go to the coach’s marks, Space plays, + and − change the speed',
	takeOverKey: 'C takes over',
	first: 'To the start',
	previous: 'Previous move',
	next: 'Next move',
	last: 'To the end',
	play: 'Play',
	pause: 'Pause',
	slower: 'Slower',
	faster: 'Faster',
	speed: 'Speed',
	nextMark: (count: number): string => `Next of the coach’s marks (${count})`,
	takeOver: 'Take over from here',
	notStored: 'This browser cannot store a game, so this one cannot be taken over.',
};

const pt: typeof en = {
	title: 'Rever',
	noReplay: 'Não dá para rever',
	controls: 'Controles da reprodução',
	timeLine: 'Linha do tempo',
	begin: 'Reproduza a partida, ou avance jogada a jogada.',
	keys: 'As setas avançam e voltam, ↑ e ↓ vão às marcas do treinador, Espaço reproduz, + e − mudam a velocidade',
	takeOverKey: 'C assume',
	first: 'Ir ao começo',
	previous: 'Jogada anterior',
	next: 'Próxima jogada',
	last: 'Ir ao fim',
	play: 'Reproduzir',
	pause: 'Pausar',
	slower: 'Mais devagar',
	faster: 'Mais rápido',
	speed: 'Velocidade',
	nextMark: (count) => `Próxima marca do treinador (${count})`,
	takeOver: 'Assumir daqui',
	notStored: 'Este navegador não consegue guardar partidas, então não dá para assumir esta.',
};

export const words: Bilingual<typeof en> = { en, pt };
