"""The strategy pages, in Discord and in the docs."""

import pytest

from cogs.lessons.strategy import STRATEGIES
from docs import strategy as docs


@pytest.mark.parametrize("kind", STRATEGIES)
async def test_help_leads_through_every_tip_with_its_picture_and_figure(server, kind):
    strategy, ann = STRATEGIES[kind](), server.ann
    page, pictures = await ann.slash("games help"), set()
    for number, tip in enumerate(strategy.tips, 1):
        await ann.click(page, "Next" if number > 1 else strategy.name)
        assert f"**{tip.title}** · {strategy.name} · {number}/{len(strategy.tips)}" in page
        assert str(tip.share) in page.prompt
        pictures.add(page.picture)
    assert len(pictures) == len(strategy.tips) and "Next" not in page.labels
    await ann.click(page, "Previous")
    assert strategy.tips[-2].title in page and not server.messages()


@pytest.mark.parametrize("code", docs.PAGES)
def test_the_docs_give_the_same_tips(code):
    assert (docs.FOLDER / docs.PAGES[code]).read_text(encoding="utf-8") == docs.page(code)
