// A command as it was called, and what several commands read from it.
import type { FlagsOf } from '../core/options.js';
import { explain } from '../core/refusals.js';
import type { Result } from '../core/result.js';
import { type Context, failure, warn } from '../terminal/context.js';
import type { ChosenCommand } from './choose-command.js';
import { isInPowerShell } from './environment.js';
import type { COMMON_FLAGS, CommandFlags, CommandName } from './flags.js';

/** A command as it was called. Until it is known which, only the common flags can be read. */
export interface CommandCall extends ChosenCommand {
	readonly context: Context;
	readonly flags: FlagsOf<typeof COMMON_FLAGS>;
	/** The words after the command's name. */
	readonly rest: readonly string[];
}

/** A call of one command, whose own flags can be read too. */
export type CallOf<Name extends CommandName> = CommandCall & { readonly flags: CommandFlags<Name> };

/** The value of a result; a refusal ends the command. */
export function valueOrFail<Value>({ context, game }: CommandCall, result: Result<Value>, path?: string): Value {
	if (!result.ok) throw failure(context, result.refusal, game, path);
	return result.value;
}

/** The names that were given for so many people, unchecked. What PowerShell may have made of a list is one name, with a warning. */
export function nameTexts({ context, flags: { name, names } }: CallOf<'play'>, people: number): string[] {
	if (name !== undefined && names !== undefined) throw failure(context, { code: 'flags-clash', name: 'name', text: 'names' });
	if (names === undefined) return name === undefined ? [] : [name];
	const texts = names.split(/[,，、]/);
	if (people > 1 && texts.length === 1 && /\S \S/.test(names) && isInPowerShell(process.env))
		warn(context, explain({ code: 'names-unclear', text: names }, context.language));
	return texts;
}
