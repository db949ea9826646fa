# The page's own source, compiled into the tool.

set(report_scripts elements.js match.js replay.js player.js board.js chart.js scores.js timeline.js
                   controls.js main.js)
list(TRANSFORM report_scripts PREPEND report/page/)
rect_embed(render report_js ${report_scripts})
rect_embed(render report_css report/page/page.css)
rect_embed(render report_html report/page/page.html)
