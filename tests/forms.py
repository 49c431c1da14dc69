"""Apart from people.py, so that a script can use it without setting Django up."""


def form_fields(form):
    """What a browser would send for a form left as it is."""
    fields = {}
    for field in form.select("input[name]"):
        if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            fields.setdefault(field["name"], []).append(field.get("value", ""))
    return fields
