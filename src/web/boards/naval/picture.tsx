// Batalha Naval's picture on the home page. It needs none of the board's code or styles.
import type { VNode } from 'preact';

const HULL = 'M-8-13H62Q86-12 97 0Q86 12 62 13H-8Q-17 12-17 0T-8-13z';
const STAR = 'M0-14L4-9l6-1-1 6 5 4-5 4 1 6-6-1-4 5-4-5-6 1 1-6-5-4 5-4-1-6 6 1z';

/** A cruiser, three cells long. */
function Cruiser({ transform }: { transform: string }): VNode {
	return (
		<g transform={transform} stroke="#27323f" stroke-width="1.5" stroke-linejoin="round">
			<path d={HULL} stroke="#fff" stroke-width="8" opacity=".25" />
			<path d={HULL} fill="#8e9cab" />
			<path d="M-6-9H62Q81-8 90 0Q81 8 62 9H-6Q-19 0-6-9z" fill="#d8c7a0" stroke="none" />
			<path d="M66-2h15M66 2h15M4-2h-14M4 2h-14" />
			<path d="M24-7h26q4 7 0 14H24q-4-7 0-14M60-6h8l4 3v6l-4 3h-8zM10-6H2l-4 3v6l4 3h8z" fill="#e9eef3" />
			<circle cx="30" r="3" fill="#3d4958" />
		</g>
	);
}

/** Two ships on a squared sea, with the pegs of a few shots. */
export function NavalPicture(): VNode {
	return (
		<svg viewBox="0 0 320 200" aria-hidden="true">
			<rect width="320" height="200" fill="#1f6ba6" />
			<path
				d="M40 0v200M80 0v200M120 0v200M160 0v200M200 0v200M240 0v200M280 0v200M0 40h320M0 80h320M0 120h320M0 160h320"
				stroke="#fff"
				opacity=".2"
			/>
			<path
				d="M8 182q6-6 12 0t12 0M168 22q6-6 12 0t12 0M288 142q6-6 12 0t12 0M128 182q6-6 12 0t12 0"
				fill="none"
				stroke="#fff"
				stroke-width="1.5"
				opacity=".3"
			/>
			<Cruiser transform="translate(60 60)" />
			<Cruiser transform="translate(260 60) rotate(90)" />
			{['100 60', '140 60', '260 140'].map((place) => (
				<g key={place} transform={`translate(${place})`}>
					<path d={STAR} fill="#e5372e" stroke="#fff" stroke-width="1.5" stroke-linejoin="round" />
					<circle r="3.5" fill="#ffd05c" />
				</g>
			))}
			<path
				d="M180 60h0M60 140h0M140 140h0M220 180h0M20 100h0M300 20h0"
				stroke="#fff"
				stroke-width="15"
				stroke-linecap="round"
			/>
			<g fill="none" stroke="#fff" stroke-width="2">
				<circle cx="140" cy="140" r="16" opacity=".6" />
				<circle cx="140" cy="140" r="26" opacity=".3" />
			</g>
		</svg>
	);
}
