// A rule set's ten fastest wins.
import type { VNode } from 'preact';
import { personText, timeText } from '../../../client/lists/describe.js';
import { listWords } from '../../../client/lists/words.js';
import { figureLabels, figureTexts, type RuleSet, topTimes } from '../../../client/scores.js';
import type { Game } from '../../../core/game.js';
import { capital, dateText } from '../../../core/language.js';
import { language } from '../../settings.js';
import { TimesChart } from './charts.js';
import { words } from './words.js';

/** The card of a rule set's best times, if it has any. Each time leads to its replay. */
export function TimesCard({ game, set }: { game: Game; set: RuleSet }): VNode | null {
	const times = topTimes(game, set);
	if (times.length === 0) return null;
	const { bestTimes, timeColumns } = listWords[language.value];
	const { place, replay } = words[language.value];
	return (
		<section class="card scores-card">
			<h2>{bestTimes(set.name)}</h2>
			<TimesChart results={set.results} />
			<table class="scores-table scores-times">
				<thead>
					<tr>
						<th scope="col">
							<span class="unseen">{place}</span>
						</th>
						{timeColumns(figureLabels(game, language.value))
							.slice(1, -1)
							.map((column) => (
								<th key={column} scope="col">
									{capital(column)}
								</th>
							))}
					</tr>
				</thead>
				<tbody>
					{times.map(({ result, ms }, at) => (
						<tr key={result.game.record}>
							<td>
								<span class="scores-place">{at + 1}</span>
							</td>
							<th scope="row">
								{personText(game, result.person, language.value)}
								<small> {dateText(result.game.finished, language.value)}</small>
							</th>
							<td>
								<a href={`#/replay/${result.game.record}`} title={replay}>
									{timeText(ms, language.value)}
								</a>
							</td>
							{figureTexts(game, result, language.value).map((text, column) => (
								<td key={column}>{text}</td>
							))}
						</tr>
					))}
				</tbody>
			</table>
		</section>
	);
}
