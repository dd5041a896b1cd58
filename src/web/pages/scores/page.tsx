// The scores, one game at a time.
import type { VNode } from 'preact';
import { listWords } from '../../../client/lists/words.js';
import {
	bestsOfAll,
	byPerson,
	gameCounts,
	onlineResultsAt,
	resultsAt,
	ruleSets,
	type Score,
	unaided,
	withFigures,
} from '../../../client/scores.js';
import { clientWords } from '../../../client/words.js';
import type { Game } from '../../../core/game.js';
import { allGames, findListedGame, listedUnder } from '../../../games/index.js';
import { Icon } from '../../icon.js';
import { IconLink } from '../../icon-button.js';
import { Loading, Page, Trouble } from '../../page.js';
import type { Route } from '../../router.js';
import { language } from '../../settings.js';
import { openRecord, readLibrary } from '../../storage/library.js';
import { troubleWords } from '../../storage/trouble.js';
import { useAsync } from '../../use-async.js';
import { webWords } from '../../words.js';
import { lastChoices, playAddress } from '../options/last-choices.js';
import { OnlineCard, PersonCard } from './person.js';
import { TimesCard } from './times.js';
import { words } from './words.js';
import './scores.css';

/** One game's scores: each person's results, the best times, and then the online games. */
function GameScores({ game, scores }: { game: Game; scores: readonly Score[] }): VNode {
	const messages = words[language.value];
	const { title } = game.words[language.value];
	const [all, online] = [resultsAt(game, scores), unaided(onlineResultsAt(game, scores))];
	if (all.length + online.length === 0)
		return (
			<div class="empty">
				<Icon name="scores" />
				<p>{messages.none(title)}</p>
				<a class="button primary" href={playAddress(game, lastChoices(game).query)}>
					{messages.play(title)}
				</a>
			</div>
		);
	const [people, sets] = [byPerson(all), ruleSets(game, all, language.value)];
	const records = bestsOfAll(people, sets);
	return (
		<>
			{people.map(({ person, results }) => (
				<PersonCard key={`${person.seat} ${person.name}`} game={game} person={person} results={results} records={records} />
			))}
			{sets.map((set) => (
				<TimesCard key={set.name} game={game} set={set} />
			))}
			{byPerson(online).map(({ person, results }) => (
				<OnlineCard key={`online ${person.seat} ${person.name}`} game={game} person={person} results={results} />
			))}
			<p class="muted scores-note">
				{listWords[language.value].played(...gameCounts([...all, ...online]))}. {messages.practiceHelp}{' '}
				{online.length > 0 && messages.onlineHelp}
			</p>
		</>
	);
}

/** The page of scores. Without a game in its address, it shows the one that was finished last. */
export function ScoresPage({ route }: { route: Route }): VNode {
	const messages = words[language.value];
	const [, name] = route.path;
	const loaded = useAsync(async () => {
		const [library, games, named] = await Promise.all([readLibrary(), allGames(), findListedGame(name ?? '')]);
		return { library, games, named, scores: await withFigures(games, library.value?.scores ?? [], openRecord) };
	}, [name]);
	if (!loaded) return <Loading />;
	const { games, named, scores } = loaded;
	const { value: library, trouble } = loaded.library;
	if (name && !named) return <Trouble {...webWords[language.value].noPage} />;
	if (trouble)
		return (
			<Trouble
				title={clientWords[language.value].scores}
				message={trouble === 'newer' ? troubleWords[language.value].newer : messages.unreadable}
			/>
		);
	const last = scores.at(-1);
	const game = named ?? games.find(({ id }) => last && id === listedUnder(last)) ?? games[0];
	const list = <IconLink icon="games" label={webWords[language.value].yourGames} href="#/games" />;
	return (
		<Page title={clientWords[language.value].scores} tabNote={game.words[language.value].title} actions={list}>
			<nav class="scores-tabs" aria-label={messages.whichGame}>
				{games.map(({ id, words: own }) => (
					<a key={id} href={`#/scores/${id}`} aria-current={id === game.id ? 'page' : undefined}>
						{own[language.value].title}
					</a>
				))}
			</nav>
			<GameScores game={game} scores={scores} />
			{library.damaged.length > 0 && (
				<p class="scores-note">
					<a href="#/games">{messages.damaged}</a>
				</p>
			)}
		</Page>
	);
}
