// Which link the page is at, and the address of any link. Each lesson has a page of its own.
/* global explainerAssets */
"use strict";
{
  const own = document.documentElement.dataset.lesson;
  const page = location.href.split("#")[0];
  // Some hosts serve a folder's page only by its name.
  const file = location.pathname.endsWith(".html") ? "index.html" : "";
  const home = own ? new URL(`../../${file}`, page).href : page;
  const isFolder = Boolean(document.querySelector("script[src]"));

  /** On a lesson's page, a plain fragment names a section. */
  const isAtOwnLesson = () =>
    Boolean(own) && location.href.startsWith(page) && !location.hash.startsWith("#/");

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
    isAtOwnLesson,
    link: () =>
      isAtOwnLesson() ? `#/learn/${own}${location.hash.replace("#", "?section=")}` : location.hash,
    addressOf: (link) => addressOf(link, (lesson) => lesson === own),
    sharedAddressOf: (link) =>
      addressOf(link, (lesson) => isFolder && explainerAssets.has(`lesson-${lesson}.bin`)),
    folder: () => (isFolder ? new URL(".", home).href : undefined),
  };

  // The browser looks for the icon again when the address changes.
  addEventListener("DOMContentLoaded", () => {
    const icon = document.querySelector("link[rel=icon]");
    if (own && icon instanceof HTMLLinkElement) icon.setAttribute("href", icon.href);
  });
}
