// What the page's own address says.

/** Only the tree and the working, for a frame in a course page. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** Whether this is the single file, or any copy that only this computer can reach. */
export const isLocalCopy = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/** Also true of a link that was cut off very early, which is owed a message. */
export const hasProjectLink = () => /^#v(=|$)/.test(location.hash);

/** The address that links start with. It keeps a language that was chosen. */
export function siteAddress({ embed = false } = {}): string {
  const address = new URL(location.href);
  const lang = address.searchParams.get("lang");
  address.hash = "";
  address.search = [lang && `lang=${encodeURIComponent(lang)}`, embed && "embed"]
    .filter(Boolean)
    .join("&");
  return address.href;
}
