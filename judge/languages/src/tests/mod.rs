mod idioms;
mod screen;
