// What the settings page says, in each language.
import type { Bilingual } from '../../../core/language.js';

/** Each language, as it calls itself. */
export const LANGUAGE_NAMES: Bilingual<string> = { en: 'English', pt: 'Português' };

const en = {
	look: 'Language and look',
	language: 'Language',
	theme: 'Theme',
	themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
	touch: 'Sound and touch',
	soundHelp: 'Short sounds in every game, and a buzz on phones that have one.',
	longPress: 'Long press',
	longPressHelp: 'How long a finger stays on a cell before the touch counts as a long press.',
	tryIt: 'Try it: tap or hold',
	felt: { tap: 'That was a tap.', hold: 'That was a long press.' },
	kept: 'Settings and games stay in this browser. There is no account and no tracker.',
};

const pt: typeof en = {
	look: 'Idioma e aparência',
	language: 'Idioma',
	theme: 'Tema',
	themes: { system: 'Automático', light: 'Claro', dark: 'Escuro' },
	touch: 'Som e toque',
	soundHelp: 'Sons curtos em todos os jogos, e vibração nos celulares que vibram.',
	longPress: 'Toque longo',
	longPressHelp: 'Quanto tempo o dedo fica em uma casa até o toque contar como longo.',
	tryIt: 'Experimente: toque ou segure',
	felt: { tap: 'Foi um toque rápido.', hold: 'Foi um toque longo.' },
	kept: 'Os ajustes e as partidas ficam neste navegador. Não há conta nem rastreador.',
};

export const words: Bilingual<typeof en> = { en, pt };
