// Which link the page is at, and the address of any link. Each lesson has a page of its own.
/* global explainerAssets, explainerPlace */
"use strict";
{
  const own = document.documentElement.dataset.lesson;
  const page = location.href.split("#")[0];
  // Some hosts serve a folder's page only by its name.
  const file = location.pathname.endsWith(".html") ? "index.html" : "";
  const home = own ? new URL(`../../${file}`, page).href : page;
  const isFolder = Boolean(document.querySelector("script[src]"));

  /** Back can return to any lesson's address, whichever page was loaded. There, a plain fragment names a section. */
  const lessonHere = () => {
    if (!isFolder || location.hash.startsWith("#/")) return undefined;
    const path = location.pathname.slice(new URL(".", home).pathname.length);
    return path.match(/^learn\/([\w-]+)\//)?.[1];
  };

  /**
   * @param {string} link
   * @param {(lesson: string) => boolean} usesPage
   */
  const addressOf = (link, usesPage) => {
    const [, lesson, section] = link.match(/^learn\/([\w-]+)(?:\?section=([\w-]+))?$/) ?? [];
    if (!lesson || !usesPage(lesson)) return `${home}#/${link}`;
    return new URL(`learn/${lesson}/${file}${section ? `#${section}` : ""}`, home).href;
  };

  window.explainerPlace = {
    home,
    lessonHere,
    link: () =>
      lessonHere()
        ? `#/learn/${lessonHere()}${location.hash.replace("#", "?section=")}`
        : location.hash,
    addressOf: (link) => addressOf(link, (lesson) => lesson === own),
    sharedAddressOf: (link) =>
      addressOf(link, (lesson) => isFolder && explainerAssets.has(`lesson-${lesson}.bin`)),
    folder: () => (isFolder ? new URL(".", home).href : undefined),
  };

  // A link that is only a fragment would leave the lesson's folder in the address.
  addEventListener("popstate", () => {
    if (own && location.hash.startsWith("#/"))
      history.replaceState(history.state, "", explainerPlace.addressOf(location.hash.slice(2)));
  });

  // The browser looks for the icon again when the address changes.
  addEventListener("DOMContentLoaded", () => {
    const icon = document.querySelector("link[rel=icon]");
    if (isFolder && icon instanceof HTMLLinkElement) icon.setAttribute("href", icon.href);
  });
}
