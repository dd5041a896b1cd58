// Outside programs at a game that people play or watch.
import type { Match } from '../../core/match.js';
import type { Host } from '../../host/host.js';
import type { Seating } from '../seating.js';
import type { ProgramSettings } from './program.js';
import { ProgramPlayers } from './program-players.js';

/** A seating with its game's programs started. They play once the people listen, so that the people miss no move. */
export async function withPrograms(
	seating: Seating,
	host: Host,
	match: Match,
	programSettings: ProgramSettings,
): Promise<Seating> {
	const programs = new ProgramPlayers(host, match, programSettings);
	await programs.started();
	return {
		...seating,
		programs,
		connection: {
			send: seating.connection.send,
			listen(listener) {
				const stopListening = seating.connection.listen(listener);
				programs.begin();
				return stopListening;
			},
		},
		close() {
			seating.close();
			void programs.close();
		},
	};
}
