#pragma once

#include <string_view>

namespace host {

/// A plot's series sets only its --hue. Under 40rem a solution's row becomes three lines.
inline constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d8dee4;
  --well: #f4f6f8; --bad: #c62828; --wary: #8a6d00; --lightness: .52; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e3e8ee; --faint: #9aa4b0; --rule: #343b44; --well: #1f242b;
    --bad: #ff7b72; --wary: #e3cb4f; --lightness: .78; } }
body { background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin-bottom: .2rem; }
h2, details { margin-top: 2.5rem; }
summary { cursor: pointer; }
summary h2 { display: inline; margin: 0 .5rem 0 .2rem; }
.warning { border-left: 4px solid var(--wary); background: var(--well); padding: .5rem .8rem; }
.note { color: var(--faint); font-size: 90%; margin: .3rem 0; }
.bad { color: var(--bad); }

.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .15rem .6rem; text-align: left; }
th { color: var(--faint); font-weight: normal; }
.number { text-align: right; white-space: nowrap; }
.heading td { border-top: 1px solid var(--rule); font-weight: 600; padding: .5rem 0 .15rem; }
tr.note td { padding-left: 1.6rem; overflow-wrap: anywhere; }

button { font: inherit; color: inherit; background: var(--well); border: 0; border-radius: 3px;
  min-width: 2.2rem; min-height: 1.6rem; cursor: pointer; }
button:hover, button:focus-visible { outline: 2px solid var(--ink); }
.strip { display: flex; flex-wrap: wrap; gap: 2px; }
.strip button { min-width: 0; min-height: 0; width: 1rem; height: 1.2rem; padding: 0; font: 11px monospace; }
td:has(.strip) { width: 30%; }
tr:has(.strip) td:first-child { overflow-wrap: anywhere; }
.good, .fail, .part, .idle { color: #fff; }
.good { background: #26794b; } .fail { background: #c62828; } .part { background: #a05f00; } .idle { background: #69727b; }
@media (max-width: 40rem), (pointer: coarse) { .strip button { width: 1.6rem; height: 1.6rem; } }
@media (max-width: 40rem) {
  th, td { padding: .15rem .25rem; }
  table:has(.strip) tr { display: flex; flex-wrap: wrap; }
  table:has(.strip) tr:has(th), table:has(.strip) td:empty { display: none; }
  tr:has(.strip) td:first-child { width: 100%; margin-top: .5rem; font-weight: 600; }
  tr:has(.strip) td:not(:first-child, :nth-child(2), :has(.strip))::before { content: attr(data-title) " "; color: var(--faint); }
  td:has(.strip) { order: 1; width: 100%; } }

[popover] { inset: auto 0 0; width: auto; max-height: 70vh; overflow: auto; padding: .8rem max(1rem, 50vw - 31rem);
  color: inherit; background: var(--paper); border: 0; border-top: 2px solid var(--faint); box-shadow: 0 0 2rem #0006; }
[popover] > button { float: right; margin-left: .5rem; padding: .3rem .8rem; }
.texts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr)); gap: 0 1rem; clear: both; }
pre { margin: .2rem 0 .6rem; padding: .4rem .6rem; background: var(--well); overflow-x: auto; font-size: 13px; }
mark { background: var(--bad); color: var(--paper); }

.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 0; min-width: 0; }
figcaption { font-weight: 600; }
svg { width: 100%; font-size: 12px; }
svg text { fill: currentColor; }
svg .series { color: oklch(var(--lightness) .15 var(--hue)); }
svg circle { fill: currentColor; }
svg .failed circle { fill: none; stroke: currentColor; }
svg .failed text { fill: var(--bad); }
svg .axis { color: var(--faint); }
svg .axis line { stroke: var(--rule); }
)";

}  // namespace host
