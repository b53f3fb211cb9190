from xml.etree.ElementTree import fromstring

import markdown
import pytest

from tejun.base.errors import InputError
from tejun_site.functions.maths import mathml, render


def test_a_formula_becomes_well_formed_mathml():
    root = fromstring(mathml(r"G(n) \oplus 2^{10} < \text{a <b> & c}"))
    assert "".join(root.itertext()).replace("\xa0", " ") == "G(n)⊕210<a <b> & c"
    assert root.find(".//msup") is not None


def test_formulas_survive_markdown_and_stay_in_their_paragraph():
    html = markdown.markdown(render("So\n$a * b * c_1$ and $|x|_2$ are $\\{1\\}$."))
    (paragraph,) = fromstring(f"<div>{html}</div>")
    assert "".join(paragraph.itertext()).replace("∗", "*") == "So\na*b*c1 and |x|2 are {1}."


@pytest.mark.parametrize(
    "text",
    ["`$a$`", "```sh\necho $A $B$\n```", "It costs $5 or $6.", "$ a $", '<a href="x$a$">x</a>'],
)
def test_other_dollar_signs_are_left_alone(text):
    assert render(text) == text


def test_a_display_is_a_block():
    assert render("$$a\n= b$$").startswith('<div class="tj-maths"><math display="block" ')
    assert render(r"\$a\$") == "&#36;a&#36;"


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"a \xor b", r"\\xor is unknown"),
        (r"\mathbf{\xor}", r"\\xor is unknown"),
        (r"\begin{aligned} a &= b \end{aligned}", "aligned is unknown"),
        (r"\frac{a", "braces"),
        (r"\frac{a}", "argument"),
        ("x^", "cannot be read"),
        ("50% of n", "hide the rest"),
        ("a & b", "environment"),
    ],
)
def test_a_faulty_formula_is_an_error(latex, cause):
    with pytest.raises(InputError, match=cause):
        mathml(latex)
