import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

/** The method to judge, as a class has or inherits it. */
final class LadderMethod {
  /** What the words may be given in. Of two overloads, the one that takes the earlier is called. */
  private static final List<Class<?>> LISTS =
      List.of(ArrayList.class, String[].class, LinkedList.class, HashSet.class, TreeSet.class);

  private final Class<?> owner;
  private final Method method;
  private final Class<?> listClass;

  LadderMethod(String className, String name) throws ReflectiveOperationException {
    owner = Class.forName(className);
    List<Method> methods = new ArrayList<>();
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      methods.addAll(Arrays.asList(type.getDeclaredMethods()));
    }
    // These include the default methods of interfaces.
    methods.addAll(Arrays.asList(owner.getMethods()));

    Method best = null;
    for (Method candidate : methods) {
      if (candidate.getName().equals(name) && rank(candidate) < rank(best)) {
        best = candidate;
      }
    }
    if (best == null) {
      throw new NoSuchMethodException("it must take two Strings and a list from java.util");
    }
    method = best;
    method.setAccessible(true);
    listClass = rank(best) < LISTS.size() ? LISTS.get(rank(best)) : best.getParameterTypes()[2];
  }

  /** The first of the lists that it takes. Another collection ranks next, and all else last. */
  private static int rank(Method method) {
    Class<?>[] types = method == null ? new Class<?>[0] : method.getParameterTypes();
    if (types.length != 3
        || !types[0].isAssignableFrom(String.class)
        || !types[1].isAssignableFrom(String.class)) {
      return Integer.MAX_VALUE;
    }
    for (Class<?> list : LISTS) {
      if (types[2].isAssignableFrom(list)) {
        return LISTS.indexOf(list);
      }
    }
    return Collection.class.isAssignableFrom(types[2]) ? LISTS.size() : Integer.MAX_VALUE;
  }

  Object collect(List<String> words) throws ReflectiveOperationException {
    if (listClass == String[].class) {
      return words.toArray(new String[0]);
    }
    return listClass.getConstructor(Collection.class).newInstance(words);
  }

  /** A new object for each call, as on LeetCode, unless the method is static. */
  Object receiver() throws ReflectiveOperationException {
    try {
      return Modifier.isStatic(method.getModifiers()) ? null : create(owner);
    } catch (NoSuchMethodException | InstantiationException error) {
      throw new NoSuchMethodException("`new " + owner.getSimpleName() + "()` is not possible");
    }
  }

  Object call(Object receiver, String begin, String end, Object list)
      throws ReflectiveOperationException {
    return method.invoke(receiver, begin, end, list);
  }

  /** An inner class gets a new outer object too. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }
}
