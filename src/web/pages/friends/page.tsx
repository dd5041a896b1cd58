// The page where a table is chosen: who sits where, the time for a turn, and the game's options.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../core/game.js';
import { capital } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { LEVELS, PLAYER_NAMES } from '../../../core/players.js';
import type { SeatChoice } from '../../../host/client-messages.js';
import { onlineForm, seatRange } from '../../../host/table-choices.js';
import { words as tableWords } from '../../online/words.js';
import { Loading, Page } from '../../page.js';
import { go, type Route, rename } from '../../router.js';
import { language } from '../../settings.js';
import { useAsync } from '../../use-async.js';
import { Segments, Typed } from '../fields.js';
import { Editor } from '../options/editor.js';
import { OptionField } from '../options/option-field.js';
import { words as optionWords, refusalText } from '../options/words.js';
import { WithGame } from '../with-game.js';
import { TableForm } from './form.js';
import { words } from './words.js';

/** The times for a turn that are offered, in seconds. An address may give any other. */
const DAY = 24 * 3600;
const TURN_TIMES = [30, 120, DAY];

/** A time for a turn, in its largest whole unit. */
function timeText(seconds: number): string {
	if (seconds === DAY) return words[language.value].day;
	return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** The maker's name, the seats and the time for a turn. */
function SeatFields({ editor }: { editor: Editor<TableForm> }): VNode {
	const { form } = editor;
	const [messages, table] = [words[language.value], tableWords[language.value]];
	const { least, most } = seatRange(form.game);
	const holders: [SeatChoice, string][] = [
		['human', messages.me],
		['friend', messages.friend],
		...LEVELS.map((level): [SeatChoice, string] => [level, PLAYER_NAMES[language.value][level]]),
	];
	const times = [...new Set([...TURN_TIMES, form.turnTime ?? DAY])].sort((a, b) => a - b);
	return (
		<div class="card">
			<Typed
				{...editor.typed('name', form.ownName, (text) => form.enterName(text))}
				label={table.name}
				placeholder={table.optional}
			/>
			{most > least && (
				<Segments
					label={messages.count}
					choices={range(most - least + 1).map((more) => [String(least + more), String(least + more)] as const)}
					value={String(form.seats.length)}
					onChange={(count) => {
						form.countSeats(Number(count));
						editor.note('seats');
					}}
				/>
			)}
			{form.seats.map((choice, seat) => (
				<Segments
					key={seat}
					label={capital(form.game.words[language.value].seats[seat])}
					choices={holders}
					value={choice}
					onChange={(holder) => {
						form.seats = form.seats.with(seat, holder);
						editor.note('seats');
					}}
				/>
			))}
			<Segments
				label={messages.turnTime}
				help={messages.turnTimeHelp}
				choices={[['', optionWords[language.value].off], ...times.map((time) => [String(time), timeText(time)] as const)]}
				value={String(form.turnTime ?? '')}
				onChange={(time) => {
					form.turnTime = Number(time) || undefined;
					editor.note('turn-time');
				}}
			/>
		</div>
	);
}

/** The form for one game. */
function TableOptions({ chosen, game, route }: { chosen: Game; game: Game; route: Route }): VNode {
	const [editor] = useState(() => new Editor(new TableForm(chosen, game, route.query)));
	const { form } = editor;
	const { values, options } = form;
	const [messages, common] = [words[language.value], optionWords[language.value]];
	const changes = editor.changes.value;
	const ready = options.ok && form.seats.includes('friend');
	// The address follows the form, so that a reload, or Back from the table, finds it as it was left.
	useLayoutEffect(() => {
		if (changes > 0 && ready) rename(`#/friends/${chosen.id}?${form.playQuery}`);
	}, [changes]);
	const make = (event: Event & { currentTarget: HTMLFormElement }): void => {
		event.preventDefault();
		const atFault = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
		atFault?.focus();
		if (atFault || !ready) return;
		form.remember();
		go(`#/${chosen.id}?${form.playQuery}`);
	};
	const summary = options.ok
		? capital(game.words[language.value].describe(options.value.options))
		: refusalText(options.refusal, language.value, game);
	return (
		<Page title={chosen.words[language.value].title} subtitle={messages.subtitle}>
			<form class="options" onSubmit={make}>
				<section class="fields">
					<h2>{common.players}</h2>
					<SeatFields editor={editor} />
					<p class="field-help options-note">{messages.seatsHelp}</p>
				</section>
				{form.specs.length > 0 && (
					<section class="fields">
						<h2>{common.game}</h2>
						<div class="card">
							{form.specs.map((spec) => (
								<OptionField key={spec.name} spec={spec} value={values[spec.name]} editor={editor} />
							))}
						</div>
					</section>
				)}
				<div class="options-foot">
					<p class={ready ? 'muted' : 'field-fault'} role="status">
						{form.seats.includes('friend') ? summary : messages.noFriend}
					</p>
					<button type="submit" class="button primary" aria-disabled={!ready}>
						{messages.make}
					</button>
				</div>
			</form>
		</Page>
	);
}

/** The form, once the game's online form has loaded. */
function WithOnlineForm({ chosen, route }: { chosen: Game; route: Route }): VNode {
	const game = useAsync(() => onlineForm(chosen), [chosen]);
	return game ? <TableOptions chosen={chosen} game={game} route={route} /> : <Loading />;
}

/** The page at `#/friends/GAME`. */
export function FriendsPage({ route }: { route: Route }): VNode {
	return <WithGame name={route.path[1]}>{(chosen) => <WithOnlineForm chosen={chosen} route={route} />}</WithGame>;
}
