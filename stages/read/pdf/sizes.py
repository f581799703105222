"""Refuses an image or a page that is too large, before anything is decoded."""

from data.errors import Refused
from data.limits import MAX_IMAGE_PIXELS, MAX_PAGE_INCHES

IMAGE_TOO_LARGE = f"An image has more than the limit of {MAX_IMAGE_PIXELS // 1_000_000} million pixels."


def check_image_size(width: int, height: int) -> None:
    if width * height > MAX_IMAGE_PIXELS:
        raise Refused(IMAGE_TOO_LARGE)


def check_page_size(number: int, width_points: float, height_points: float) -> None:
    if max(width_points, height_points) > MAX_PAGE_INCHES * 72:
        raise Refused(f"Page {number} is larger than the limit of {MAX_PAGE_INCHES} inches a side.")
