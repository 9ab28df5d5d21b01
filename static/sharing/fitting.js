/** Cuts text to a width, for `drawing.js`. */

/** A flag, or a character with its marks, its skin tone and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\u200d.|\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}])*/gsu;

/**
 * Never within a character or an emoji.
 * @param {string} text
 * @param {(text: string) => boolean} fits
 */
export function cut(text, fits) {
  if (fits(text)) return text;
  const kept = [...(text.match(CHARACTER) ?? [])];
  const shortened = () => `${kept.join("").trimEnd()}…`;
  while (kept.length && !fits(shortened())) kept.pop();
  return shortened();
}
