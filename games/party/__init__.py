"""A room with no judge and no form, which seats its guests as they come and sizes its board to them."""
