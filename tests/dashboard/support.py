"""Reading a page."""


def plots(page, inside, count):
    """What Plotly has drawn in each chart."""
    page.wait_for_function(
        "([inside, count]) => [...document.querySelectorAll(inside + ' .js-plotly-plot')]"
        ".filter(plot => plot.data?.length).length == count",
        arg=[inside, count],
    )
    return page.eval_on_selector_all(
        f"{inside} .js-plotly-plot", "all => all.map(({data, layout}) => ({data, layout}))"
    )


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.path().read_bytes()
