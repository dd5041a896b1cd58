// Why the choices for a new game are refused, in a browser's terms.
import type { VNode } from 'preact';
import type { Game } from '../core/game.js';
import type { Language } from '../core/language.js';
import { explain } from '../core/refusals.js';
import type { Refusal } from '../core/result.js';
import { quoted } from '../core/text.js';
import { Trouble } from './page.js';
import { language } from './settings.js';
import { webWords } from './words.js';

/** Explains a refused choice. A text that is typed in a browser never names a file, as it may on a command line. */
export function explainChoice(refusal: Refusal, language: Language, game?: Game): string {
	return refusal.code === 'no-board' ? webWords[language].notAnId(quoted(refusal.text)) : explain(refusal, language, game);
}

/** The page for an address whose choices are refused, with the way to the `form` that makes them. */
export function BadChoices({ refusal, game, form }: { refusal: Refusal; game: Game; form: string }): VNode {
	const { badOptions, options } = webWords[language.value];
	return (
		<Trouble title={badOptions} message={explainChoice(refusal, language.value, game).replace(/--(?=[a-z])/g, '')}>
			<a class="button primary" href={form}>
				{options}
			</a>
		</Trouble>
	);
}
