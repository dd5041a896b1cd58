// Round buttons and links that show only an icon. Each has a label, for a screen reader and as its tip.
import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

interface IconProps {
	readonly icon: IconName;
	readonly label: string;
}

/** A button. Where it is `stuck`, with nothing to do, it keeps the focus and does nothing. */
export function IconButton({ icon, label, stuck, onPress }: IconProps & { stuck?: boolean; onPress(): void }): VNode {
	const press = (): void => void (stuck || onPress());
	return (
		<button type="button" class="button quiet round" title={label} aria-label={label} aria-disabled={stuck} onClick={press}>
			<Icon name={icon} />
		</button>
	);
}

/** A link. One that leads `back` does so through the browser's history, where it can. */
export function IconLink({ icon, label, href, back }: IconProps & { href: string; back?: true }): VNode {
	return (
		<a class="button quiet round" title={label} aria-label={label} href={href} data-back={back}>
			<Icon name={icon} />
		</a>
	);
}
