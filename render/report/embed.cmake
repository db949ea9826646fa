# The source of the report's page and of the site's, compiled into the tool.

set(report_scripts elements.js pointer.js match.js replay.js player.js describe.js zoom.js board.js
                   robots.js chart.js scores.js chances.js timeline.js controls.js keys.js
                   address.js main.js)
list(TRANSFORM report_scripts PREPEND report/page/)
rect_embed(render report_js ${report_scripts})
rect_embed(render report_css report/page/base.css report/page/page.css)
rect_embed(render report_html report/page/page.html)

rect_embed(render site_js site/page/match_list.js)
rect_embed(render site_css site/page/site.css)
rect_embed(render site_html site/page/page.html)
