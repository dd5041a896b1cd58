// The charts. Their width is in per cent and their height in pixels, so that text and marks keep their size on any screen.
import type { VNode } from 'preact';
import { listWords } from '../../../client/lists/words.js';
import { type PersonResult, timeOf } from '../../../client/scores.js';
import type { Game } from '../../../core/game.js';
import { dateText, decimal } from '../../../core/language.js';
import { language } from '../../settings.js';
import { words } from './words.js';

/** How many games a chart shows, and the fewest columns that its width is shared among. */
const RECENT = 20;
const FEWEST_COLUMNS = 14;

/** Where the highest value and zero are drawn, and the row of marks below them. */
const TOP = 10;
const BASE = 100;
const MARKS = 114;

/** A round number at or above a value, whose half is round too. */
function ceilingOf(value: number): number {
	const unit = 10 ** (Math.ceil(Math.log10(Math.max(value, 2))) - 1);
	return ([2, 4, 6, 8].find((step) => step * unit >= value) ?? 10) * unit;
}

/** How far down a value is drawn. */
function heightOf(value: number, ceiling: number): number {
	return BASE - (Math.max(0, value) / ceiling) * (BASE - TOP);
}

/** The lines at nothing, half and all of the scale, with their values. */
function Scale({ ceiling }: { ceiling: number }): VNode {
	return (
		<g class="scores-scale">
			{[0, ceiling / 2, ceiling].map((value) => (
				<g key={value} transform={`translate(0 ${heightOf(value, ceiling)})`}>
					<line x2="100%" />
					<text x="-6" y="4">
						{value}
					</text>
				</g>
			))}
		</g>
	);
}

/** A person's latest games: a bar for each score, over a mark that is full for a win and hollow for a loss. */
export function RecentChart({ game, results }: { game: Game; results: readonly PersonResult[] }): VNode | null {
	if (results.length < 2) return null;
	const [messages, { won: wonText, lost: lostText }] = [words[language.value], listWords[language.value]];
	const recent = results.slice(-RECENT);
	const scored = recent.some(({ score }) => score);
	const unit = game.words[language.value].score;
	const ceiling = ceilingOf(Math.max(...recent.map(({ score }) => score ?? 0)));
	const column = 100 / Math.max(recent.length, FEWEST_COLUMNS);
	const texts = recent.map(({ won, score }) => (won ? wonText : lostText) + (score === null ? '' : `, ${score} ${unit}`));
	return (
		<figure class="scores-chart">
			<figcaption>
				<b>{messages.recent}</b> {scored && <span class="muted">({unit})</span>}
				<span class="scores-key" aria-hidden="true">
					<i class="won" /> {wonText} <i /> {lostText}
				</span>
			</figcaption>
			<svg height={scored ? MARKS + 8 : 16} role="img" aria-label={`${messages.recent}: ${texts.join('; ')}`}>
				{scored && <Scale ceiling={ceiling} />}
				{recent.map(({ won, score, game: { finished } }, at) => {
					const y = heightOf(score ?? 0, ceiling);
					return (
						<g key={at} class={won ? 'scores-won' : 'scores-lost'}>
							<title>{`${dateText(finished, language.value)}: ${texts[at]}`}</title>
							{y < BASE && (
								<rect x={`${(at + 0.2) * column}%`} width={`${0.6 * column}%`} y={y} height={BASE - y} rx="3" />
							)}
							<circle cx={`${(at + 0.5) * column}%`} cy={scored ? MARKS : 8} r="4" />
						</g>
					);
				})}
			</svg>
		</figure>
	);
}

/** The times of the latest wins under one rule set, as a line. The fastest has a larger mark. */
export function TimesChart({ results }: { results: readonly PersonResult[] }): VNode | null {
	const wins = results.filter(({ won }) => won).slice(-RECENT);
	if (wins.length < 2) return null;
	const { times: title } = words[language.value];
	const seconds = wins.map((result) => timeOf(result).ms / 1000);
	const texts = seconds.map((each) => `${decimal(each, 1, language.value)} s`);
	const ceiling = ceilingOf(Math.max(...seconds));
	const fastest = seconds.indexOf(Math.min(...seconds));
	const points = seconds.map((each, at) => ({ x: `${((at + 0.5) * 100) / wins.length}%`, y: heightOf(each, ceiling) }));
	return (
		<figure class="scores-chart">
			<figcaption>
				<b>{title}</b> <span class="muted">(s)</span>
			</figcaption>
			<svg height={BASE + 8} role="img" aria-label={`${title}: ${texts.join('; ')}`}>
				<Scale ceiling={ceiling} />
				{points.slice(1).map(({ x, y }, at) => (
					<line key={x} class="scores-line" x1={points[at].x} y1={points[at].y} x2={x} y2={y} />
				))}
				{points.map(({ x, y }, at) => (
					<circle key={x} class={at === fastest ? 'scores-fastest' : 'scores-won'} cx={x} cy={y} r={at === fastest ? 6 : 3}>
						<title>{`${dateText(wins[at].game.finished, language.value)}: ${texts[at]}`}</title>
					</circle>
				))}
			</svg>
		</figure>
	);
}

/** A share, as a bar. The figures beside it say the same. */
export function Meter({ share }: { share: number }): VNode {
	return (
		<svg class="scores-meter" aria-hidden="true">
			<rect width="100%" height="100%" rx="3" />
			<rect width={`${share * 100}%`} height="100%" rx="3" />
		</svg>
	);
}
