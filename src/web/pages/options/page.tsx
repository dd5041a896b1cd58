// The page where a game's options, seats and names are chosen.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormModel } from '../../../client/forms/model.js';
import { clientWords } from '../../../client/words.js';
import type { Game } from '../../../core/game.js';
import { PLAYER_NAMES, PLAYERS } from '../../../core/players.js';
import { Icon } from '../../icon.js';
import { Page } from '../../page.js';
import type { Route } from '../../router.js';
import { language } from '../../settings.js';
import { webWords } from '../../words.js';
import { Segments, Typed } from '../fields.js';
import { WithGame } from '../with-game.js';
import { formFromQuery, formQuery, submitGameForm } from './address.js';
import { FormFrame } from './form-frame.js';
import { boxOf } from './option-field.js';
import { refusalText, words } from './words.js';

/** A seat: who holds it and, if a person does, their name. */
function SeatField({ seat, form }: { seat: number; form: FormModel }): VNode {
	const { seats, names } = form.state;
	const label = form.game.words[language.value].seats[seat];
	return (
		<Segments
			label={label}
			choices={PLAYERS.map((player) => [player, PLAYER_NAMES[language.value][player]] as const)}
			value={seats[seat]}
			onChange={(choice) => form.send({ type: 'seat', seat, choice })}
		>
			{seats[seat] === 'human' && (
				<Typed
					{...boxOf(form, `name-${seat}`, names[seat] ?? '')}
					onType={(text) => form.send({ type: 'name', seat, text })}
					label={clientWords[language.value].name + (seats.length > 1 ? ` (${label})` : '')}
					placeholder={webWords[language.value].optional}
					layout="field-name"
				/>
			)}
		</Segments>
	);
}

/** The form for one game. */
function Options({ game, route }: { game: Game; route: Route }): VNode {
	const [{ form, refusal }] = useState(() => formFromQuery(game, route.query));
	const { seats, seed, touched } = form.state;
	const messages = words[language.value];
	const action = [<Icon key="icon" name="play" />, clientWords[language.value].play];
	const seatFields = seats.map((_, seat) => <SeatField key={seat} seat={seat} form={form} />);
	const seedField = (
		<Typed
			{...boxOf(form, 'seed', String(seed ?? ''))}
			onType={(text) => form.send({ type: 'seed', text })}
			label={messages.seed}
			help={messages.seedHelp}
			placeholder={messages.random}
			digits
		/>
	);
	// In a game for one, the player is hardly a choice.
	const alone = seats.length === 1;
	const watched = alone && seats[0] !== 'human';
	return (
		<Page title={game.words[language.value].title} subtitle={webWords[language.value].options}>
			{refusal && !touched && (
				<p class="card field-fault" role="alert">
					{messages.badAddress} {refusalText(refusal, language.value, game)}
				</p>
			)}
			<FormFrame
				form={form}
				address={`#/options/${game.id}?${formQuery(form)}`}
				action={action}
				onSubmit={() => submitGameForm(form)}
				players={
					!alone && [
						...seatFields,
						<p key="help" class="field-help options-note">
							{messages.playersHelp}
						</p>,
					]
				}
				more={[alone && seatFields, seedField]}
				unusual={[...(watched ? game.words[language.value].seats : []), ...(seed === undefined ? [] : [messages.seed])]}
			/>
		</Page>
	);
}

/** The page at `#/options/GAME`. */
export function OptionsPage({ route }: { route: Route }): VNode {
	return <WithGame name={route.path[1]}>{(game) => <Options game={game} route={route} />}</WithGame>;
}
